import { sum } from "@credalgraph/core/helpers";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { settled } from "../asking/unscored.ts";
import { agreeingSamples, chanceOfCorrect } from "./sampled.ts";
import { statedConfidence } from "./stated.ts";

/** The prediction and four distractors. */
const MOST_CLAIMS = 5;

/**
 * Distractor-normalised coherence (Wang and Stengel-Eskin, 2025). A model that believes whatever it
 * is shown is found out by showing it rivals, one at a time. The result is averaged with
 * self-consistency. Rivals count fully or not at all, where the authors weigh them by an NLI model.
 */
export async function dinco(asker: QuestionAsker): Promise<number> {
  const consistency = ((await agreeingSamples(asker)) + 1) / (asker.settings.samples + 1);
  const confidenceOf = asker.followsFormats ? statedConfidence : chanceOfCorrect;
  const claims = await claimsOf(asker);
  const confidences = await settled(claims.map((claim) => confidenceOf(asker.about(claim))));
  const normalised = confidences[0]! / Math.max(1, sum(confidences));
  return 1 - (normalised + consistency) / 2;
}

/** The prediction, and then its likeliest rivals, each meaning once. */
async function claimsOf(asker: QuestionAsker): Promise<string[]> {
  const candidates = await asker.candidates();
  const needsRanking = asker.subject.candidates && candidates.length > MOST_CLAIMS;
  const rivals = needsRanking ? await asker.likeliestFirst() : candidates;
  const answers = [await asker.answer(), ...rivals];
  const meanings = await asker.meanings(answers);
  return answers.filter((_, i) => meanings[i] === i).slice(0, MOST_CLAIMS);
}
