import { invalidOptions, quote } from "@credalgraph/core/helpers";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { dinco } from "./dinco.ts";
import { clarified } from "./mi-clarifications.ts";
import { PAPER_SCORES } from "./paper.ts";
import { isTrue, labelProbability, meanDoubt, semanticEntropy } from "./sampled.ts";
import { chainOfThought, statedAmbiguity, topFour, vanilla } from "./stated.ts";

/** One way to put a number on a model's uncertainty about a question. */
export interface Score {
  /** What `--score` takes. */
  id: string;
  name: string;
  /** What it claims to measure: ambiguity (first order), ignorance (second order), or both. */
  order: "first" | "second" | "total";
  /** It compares different models, so it needs two or more. */
  needsPanel?: boolean;
  /**
   * Higher is less sure, on a scale of its own. Rejects with `Unscored` if the model cannot give
   * it, or a reply that it needs has failed.
   */
  measure(asker: QuestionAsker): Promise<number>;
  /** Only of a score that answers for itself. The others speak of `asker.answer()`. */
  answer?(asker: QuestionAsker): Promise<string>;
}

export const SCORES: readonly Score[] = [
  ...PAPER_SCORES,
  { id: "vanilla", name: "Vanilla", order: "total", measure: vanilla },
  { id: "cot", name: "CoT", order: "total", ...chainOfThought },
  { id: "top-4", name: "Top-4", order: "total", ...topFour },
  { id: "is-true", name: "Is-True", order: "total", measure: isTrue },
  { id: "label-probability", name: "Label probability", order: "total", measure: labelProbability },
  { id: "dinco", name: "DiNCO", order: "total", measure: dinco },
  { id: "mi-total", name: "MI-Clarifications, total", ...clarified("total") },
  { id: "mi-first", name: "MI-Clarifications, first order", ...clarified("first") },
  { id: "mi-second", name: "MI-Clarifications, second order", ...clarified("second") },
  { id: "semantic-entropy", name: "Semantic Entropy", order: "total", measure: semanticEntropy },
  { id: "ask4conf-d", name: "Ask4Conf-D", order: "first", measure: statedAmbiguity },
  { id: "mean", name: "Utilitarian mean", order: "total", ...meanDoubt("samples") },
  { id: "mean-panel", name: "Mean of the panel", order: "total", ...meanDoubt("panel") },
];

export function scoreNamed(id: string): Score {
  const score = SCORES.find((each) => each.id === id.trim().toLowerCase());
  if (score) return score;
  const known = SCORES.map((each) => each.id).join(", ");
  throw invalidOptions(`There is no score ${quote(id)}. Use one of: ${known}.`);
}
