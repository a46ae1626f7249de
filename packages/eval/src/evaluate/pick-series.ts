import { sum } from "@credalgraph/core/helpers";
import { ratio } from "../format.ts";
import { risks } from "../metrics/risk-coverage.ts";
import type { Pick } from "./picks.ts";

/** One system's picks, in columns, which take far less memory than objects. */
export class PickSeries {
  readonly wrong: number[] = [];
  readonly confidence: number[] = [];
  readonly isAnswered: boolean[] = [];
  /** The rows for which that is true. */
  readonly answered: number[] = [];
  readonly #leader: (string | null)[] = [];

  constructor(picks: readonly Pick[] = []) {
    for (const pick of picks) this.push(pick);
  }

  push({ wrong, confidence, isAnswered, leader = null }: Pick): void {
    if (isAnswered) this.answered.push(this.wrong.length);
    this.wrong.push(wrong);
    this.confidence.push(confidence);
    this.isAnswered.push(isAnswered);
    this.#leader.push(leader);
  }

  at(row: number): Pick {
    return {
      wrong: this.wrong[row]!,
      confidence: this.confidence[row]!,
      isAnswered: this.isAnswered[row]!,
      leader: this.#leader[row],
    };
  }

  errorOn(rows: readonly number[]): number | null {
    return ratio(sum(rows.map((row) => this.wrong[row]!)), rows.length);
  }

  risks(): number[] {
    return risks(this.confidence, this.wrong);
  }
}
