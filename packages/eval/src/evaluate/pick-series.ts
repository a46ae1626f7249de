import { mean } from "@credalgraph/core/helpers";
import { risks, stepsOf } from "../metrics/risk-coverage.ts";
import { NO_PICK, type Pick } from "./picks.ts";

/** Ranks below every confidence. */
const NO_CONFIDENCE = -1;

/** One system's picks, in columns, which take far less memory than objects. */
export class PickSeries {
  readonly wrong: number[] = [];
  readonly confidence: number[] = [];
  readonly isAnswered: boolean[] = [];
  /** Null where it has no answer, or several that are tied. */
  readonly leader: (string | null)[] = [];

  /** Rows that were passed over, as by a member that joins late, count as failures. */
  set(row: number, pick: Pick): void {
    this.fillTo(row);
    this.#push(pick);
  }

  fillTo(length: number): this {
    while (this.wrong.length < length) this.#push(NO_PICK);
    return this;
  }

  /** Fills the rows up to `length` with another picks's picks. */
  copyFrom(other: PickSeries, length: number): this {
    for (let row = this.wrong.length; row < length; row++) {
      this.wrong.push(other.wrong[row]!);
      this.confidence.push(other.confidence[row]!);
      this.isAnswered.push(other.isAnswered[row]!);
      this.leader.push(other.leader[row]!);
    }
    return this;
  }

  answered(): number[] {
    return [...this.wrong.keys()].filter((row) => this.isAnswered[row]);
  }

  /** The rows on which it had an answer, whether or not it was sure enough to give it. */
  ranked(): number[] {
    return [...this.wrong.keys()].filter((row) => this.confidence[row] !== NO_CONFIDENCE);
  }

  errorOn(rows: readonly number[]): number | null {
    return rows.length > 0 ? mean(rows.map((row) => this.wrong[row]!)) : null;
  }

  risks(): number[] {
    return risks(stepsOf(this.confidence, this.wrong));
  }

  #push({ wrong, confidence, isAnswered, answers }: Pick): void {
    this.wrong.push(wrong);
    this.confidence.push(confidence ?? NO_CONFIDENCE);
    this.isAnswered.push(isAnswered);
    this.leader.push(answers?.length === 1 ? answers[0]! : null);
  }
}
