import type { QuestionAsker } from "../asking/question-asker.ts";
import type { Score } from "./score.ts";

export function statedConfidence(asker: QuestionAsker): Promise<number> {
  return asker.probability("State the probability that the proposed answer is right.", "answer");
}

/** One less the confidence that the model states in its prediction (Tian et al., 2023). */
export const vanilla: Score = {
  id: "vanilla",
  name: "Vanilla",
  order: "total",
  measure: async (asker) => ({ uncertainty: 1 - (await statedConfidence(asker)) }),
};

/** Reasoning, then an answer and a confidence, in one reply (Xiong et al., 2024). */
export const chainOfThought: Score = {
  id: "cot",
  name: "CoT",
  order: "total",
  async measure(asker) {
    const { answer, probability } = await asker.guess({
      task: "Work through the question one step at a time. Then give your answer, and the probability that it is right.",
      form: '{"steps": "<your reasoning>", "answer": <answer>, "probability": <from 0 to 1>}',
    });
    return { answer, uncertainty: 1 - probability };
  },
};

/** Four guesses with their probabilities, of which only the first counts (Tian et al., 2023). */
export const topFour: Score = {
  id: "top-4",
  name: "Top-4",
  order: "total",
  async measure(asker) {
    const { answer, probability } = await asker.guess({
      task: "List the four likeliest answers to the question, or all if there are fewer. Put the likeliest first, and give each its probability of being right.",
      form: '{"answers": [{"answer": <answer>, "probability": <from 0 to 1>}, …]}',
    });
    return { answer, uncertainty: 1 - probability };
  },
};

const TASK =
  "Do not answer the question. State the probability that it is ambiguous: that sensible readings of it have different right answers.";

/** The model is asked outright whether the question is ambiguous (Hou et al., 2024). */
export const ask4ConfD: Score = {
  id: "ask4conf-d",
  name: "Ask4Conf-D",
  order: "first",
  measure: async (asker) => ({ uncertainty: await asker.probability(TASK, "set") }),
};
