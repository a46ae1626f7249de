import { mean } from "@credalgraph/core/helpers";
import { risks, stepsOf } from "../metrics/risk-coverage.ts";
import type { Pick } from "./picks.ts";

/** One system's picks, in columns, which take far less memory than objects. */
export class PickSeries {
  readonly wrong: number[] = [];
  readonly confidence: number[] = [];
  readonly isAnswered: boolean[] = [];
  readonly #leader: (string | null)[] = [];

  constructor(picks: readonly Pick[] = []) {
    for (const pick of picks) this.push(pick);
  }

  push({ wrong, confidence, isAnswered, leader = null }: Pick): void {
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

  answered(): number[] {
    return [...this.wrong.keys()].filter((row) => this.isAnswered[row]);
  }

  errorOn(rows: readonly number[]): number | null {
    return rows.length > 0 ? mean(rows.map((row) => this.wrong[row]!)) : null;
  }

  risks(): number[] {
    return risks(stepsOf(this.confidence, this.wrong));
  }
}
