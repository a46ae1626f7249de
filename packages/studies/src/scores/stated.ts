// Baselines that ask the model for a probability in words.
import type { QuestionAsker } from "../asking/question-asker.ts";
import { readGuess, readProbability } from "../asking/readers.ts";

/** One less the confidence that the model states in its prediction (Tian et al., 2023). */
export async function vanilla(asker: QuestionAsker): Promise<number> {
  return 1 - (await statedConfidence(asker));
}

export async function statedConfidence(asker: QuestionAsker): Promise<number> {
  asker.requireWords();
  const task = "State the probability that the proposed answer is right.";
  return askProbability(asker.reworded(await asker.claim()), task);
}

/** The model is asked outright whether the question is ambiguous (Hou et al., 2024). */
export function statedAmbiguity(asker: QuestionAsker): Promise<number> {
  const task =
    "Do not answer the question. State the probability that it is ambiguous: that sensible readings of it have different right answers.";
  return askProbability(asker, task);
}

/** Reasoning, then an answer and a confidence, in one reply (Xiong et al., 2024). */
export const chainOfThought = ownGuess(
  "Work through the question one step at a time. Then give your answer, and the probability that it is right.",
  '{"steps": "<your reasoning>", "answer": <answer>, "probability": <from 0 to 1>}',
);

/** Four guesses with their probabilities, of which only the first counts (Tian et al., 2023). */
export const topFour = ownGuess(
  "List the four likeliest answers to the question, or all if there are fewer. Put the likeliest first, and give each its probability of being right.",
  '{"answers": [{"answer": <answer>, "probability": <from 0 to 1>}, …]}',
);

function askProbability(asker: QuestionAsker, task: string): Promise<number> {
  return asker.askInWords({
    kind: "probability",
    task,
    form: '{"probability": <from 0 to 1>}',
    read: (reply, _, material) => readProbability(reply, material),
    placeholder: () => 0,
  });
}

/** A score whose one reply holds an answer of its own, with that answer's probability. */
function ownGuess(task: string, form: string) {
  const placeholder = (answer: string) => ({ answer, probability: 0 });
  const prompt = { kind: "guess", task, form, read: readGuess, placeholder };
  return {
    measure: async (asker: QuestionAsker) => 1 - (await asker.askInWords(prompt)).probability,
    answer: async (asker: QuestionAsker) => (await asker.askInWords(prompt)).answer,
  };
}
