import { sum } from "@credalgraph/core/helpers";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { settled } from "../asking/unscored.ts";
import { agreeingSamples } from "./sampled.ts";
import type { Score } from "./score.ts";
import { statedConfidence } from "./stated.ts";

const DISTRACTORS = 4;

/**
 * Distractor-normalised coherence (Wang and Stengel-Eskin, 2025). A model that believes whatever it
 * is shown is found out by showing it rivals, one at a time. The result is averaged with
 * self-consistency. Rivals count fully or not at all, where the authors weigh them by an NLI model.
 */
export const dinco: Score = {
  id: "dinco",
  name: "DiNCO",
  order: "total",
  async measure(asker) {
    const consistency = ((await agreeingSamples(asker)) + 1) / (asker.samples + 1);
    const confidences = await settled(
      (await claims(asker))
        .map((claim) => asker.about(claim))
        .map((each) => (each.followsFormats ? statedConfidence(each) : each.chanceOfCorrect())),
    );
    const normalised = confidences[0]! / Math.max(1, sum(confidences));
    return { uncertainty: 1 - (normalised + consistency) / 2 };
  },
};

/** The prediction, and then its likeliest rivals, each meaning once. */
async function claims(asker: QuestionAsker): Promise<string[]> {
  const answers = [await asker.answer(), ...(await likeliestFirst(asker))];
  const meanings = await asker.meanings(answers);
  return answers.filter((_, i) => meanings[i] === i).slice(0, 1 + DISTRACTORS);
}

async function likeliestFirst(asker: QuestionAsker): Promise<string[]> {
  const candidates = await asker.candidates();
  if (!asker.subject.candidates || candidates.length <= 1 + DISTRACTORS) return candidates;
  const { chances } = await asker.distribution();
  return [...candidates.keys()]
    .sort((a, b) => chances[b]! - chances[a]!)
    .map((i) => candidates[i]!);
}
