import type { Certificate, Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import type { Use } from "../calibrate/seen.ts";
import { binomialTail } from "../risks/binomial.ts";
import { type Judged, trialsOf } from "../risks/groups.ts";
import type { RiskCount } from "../risks/tally.ts";
import { countTrial, describeCount, startCounts } from "../risks/tally.ts";
import { canBeChecked, outcomeOf } from "../risks/truth.ts";

const SIGNIFICANCE = 0.05;

/** How a run stands against one limit of its certificate. */
export interface LimitScore {
  /** What the limit counts, such as "accepted answers". */
  counted: string;
  maxError: number;
  accepted: number;
  errors: number;
  /** Whether the errors are too many for chance. */
  isContradicted: boolean;
}

/** Holds a whole run to its certificate. It looks once, so an exact binomial test will do. */
export class Contradictions {
  #certificate: Certificate | undefined;
  readonly #rows: (Judged & { isNew: boolean })[] = [];

  /** Only verdicts under the first certificate that held count. */
  add(row: RunRow, verdict: Verdict, use: Use | undefined): void {
    this.#certificate ??= verdict.certificate ?? undefined;
    if (!this.#certificate) return;
    const { profileId, reference, groupBy } = this.#certificate;
    const isChecked = use !== "fitted" && canBeChecked(row, reference);
    const counts = isChecked && verdict.certificate?.profileId === profileId;
    const outcome = counts ? outcomeOf(row, verdict, reference) : undefined;
    this.#rows.push({ group: groupBy && row.group, isChecked, outcome, isNew: !use });
  }

  #count(rows: readonly Judged[]): RiskCount[] {
    const counts = this.#certificate ? startCounts(this.#certificate) : [];
    for (const { trial } of trialsOf(rows)) countTrial(counts, trial);
    return counts;
  }

  /** The rows that chose the threshold would flatter it, so they are not tested again. */
  #contradicted(): RiskCount[] {
    const counts = this.#count(
      this.#rows.map((row) => ({ ...row, isChecked: row.isChecked && row.isNew })),
    );
    return counts.filter((count) => chanceOfSoManyErrors(count) <= SIGNIFICANCE / counts.length);
  }

  limits(): LimitScore[] {
    const contradicted = this.#contradicted().map(({ risk }) => risk.counted);
    return this.#count(this.#rows).map(({ risk: { counted, maxError }, accepted, wrong }) => {
      return {
        counted,
        maxError,
        accepted,
        errors: wrong,
        isContradicted: contradicted.includes(counted),
      };
    });
  }

  warnings(): string[] {
    return this.#contradicted().map(
      (count) =>
        `This run contradicts the profile's promise: ${describeCount(count, this.#certificate!)}. That is too many for chance, by an exact binomial test at the 5% level. Calibrate again on rows like these.`,
    );
  }
}

function chanceOfSoManyErrors({ accepted, wrong, risk }: RiskCount): number {
  return wrong === 0 ? 1 : 1 - binomialTail(wrong - 1, accepted, risk.maxError);
}
