import type { Verdict } from "@credalgraph/core";
import { isWithinTolerance } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import type { Case } from "./picks.ts";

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
  readonly #byLabel = new Map<string, { rows: number; accepted: Map<string, number> }>();

  add({ row, right, tolerance }: Case, verdict: Verdict): void {
    const label = right === null || right === row.noneOfThese ? row.answer! : right;
    const tally = this.#byLabel.get(label) ?? { rows: 0, accepted: new Map<string, number>() };
    this.#byLabel.set(label, tally);
    tally.rows++;
    if (verdict.status !== "accept") return;
    const isRight = isWithinTolerance(verdict.answer, right, tolerance);
    const counted = isRight ? label : verdict.answer;
    tally.accepted.set(counted, (tally.accepted.get(counted) ?? 0) + 1);
    if (isRight) return;
    const { lower } = verdict.bounds.find(({ candidate }) => candidate === verdict.answer)!;
    this.worst.push({ id: row.id, question: row.question, answer: label, lower, verdict });
    this.worst.sort((a, b) => b.lower - a.lower).splice(WORST_KEPT);
  }

  /** Those with the most accepted errors first. */
  labels(): LabelScore[] {
    const scores = [...this.#byLabel].map(([label, { rows, accepted }]) => {
      const mistakenFor = [...accepted]
        .filter(([answer]) => answer !== label)
        .map(([answer, rows]) => ({ answer, rows }))
        .sort((a, b) => b.rows - a.rows);
      const errors = mistakenFor.reduce((total, { rows }) => total + rows, 0);
      return { label, rows, accepted: errors + (accepted.get(label) ?? 0), errors, mistakenFor };
    });
    return scores.sort((a, b) => b.errors - a.errors || b.rows - a.rows);
  }
}
