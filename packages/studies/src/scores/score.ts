import type { QuestionAsker } from "../asking/question-asker.ts";

/** One way to put a number on a model's uncertainty about a question. */
export interface Score {
  /** What `--score` takes. */
  id: string;
  name: string;
  /** What it claims to measure: ambiguity (first order), ignorance (second order), or both. */
  order: "first" | "second" | "total";
  /** It compares different models, so it needs two or more. */
  needsPanel?: boolean;
  /** Rejects with `Unscored` if the model cannot give it, or a reply that it needs has failed. */
  measure(asker: QuestionAsker): Promise<Measurement>;
}

export interface Measurement {
  /** Higher is less sure. Scales differ from score to score. */
  uncertainty: number;
  /** Only from a score that answers for itself. The others speak of `asker.answer()`. */
  answer?: string;
}
