import type { Verdict } from "@credalgraph/core";
import { cached } from "@credalgraph/core/helpers";
import { isWithinTolerance } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import type { ItemCase } from "./cases.ts";

const WORST_KEPT = 10;

export interface LabelScore {
  label: string;
  /** The rows whose right answer it is. */
  rows: number;
  accepted: number;
  errors: number;
  /** What was accepted in its place, most often first. */
  mistakenFor: { answer: string; rows: number }[];
}

export interface Mistake {
  id: string;
  question?: RunRow["question"];
  /** The right answer. */
  answer: string;
  /** The lower probability of the wrong answer that was accepted. */
  lower: number;
  verdict: Verdict;
}

/** Where the gate went wrong: by label, and the mistakes that it was surest of. */
export class MistakeLog {
  readonly worst: Mistake[] = [];
  readonly #byLabel = new Map<string, LabelScore>();

  add({ row, right, tolerance, verdict }: ItemCase): void {
    const label = right === null || right === row.noneOfThese ? row.answer! : right;
    const unseen = () => ({ label, rows: 0, accepted: 0, errors: 0, mistakenFor: [] });
    const score = cached<string, LabelScore>(this.#byLabel, label, unseen);
    score.rows++;
    if (verdict.status !== "accept") return;
    score.accepted++;
    if (isWithinTolerance(verdict.answer, right, tolerance)) return;
    score.errors++;
    const known = score.mistakenFor.find(({ answer }) => answer === verdict.answer);
    if (known) known.rows++;
    else score.mistakenFor.push({ answer: verdict.answer, rows: 1 });
    const { lower } = verdict.bounds.find(({ candidate }) => candidate === verdict.answer)!;
    this.worst.push({ id: row.id, question: row.question, answer: label, lower, verdict });
    this.worst.sort((a, b) => b.lower - a.lower).splice(WORST_KEPT);
  }

  /** Those with the most accepted errors first. */
  labels(): LabelScore[] {
    const scores = [...this.#byLabel.values()];
    for (const { mistakenFor } of scores) mistakenFor.sort((a, b) => b.rows - a.rows);
    return scores.sort((a, b) => b.errors - a.errors || b.rows - a.rows);
  }
}
