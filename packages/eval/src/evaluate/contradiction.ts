import type { Certificate, Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import { binomialTail } from "../risks/binomial.ts";
import { type Judged, trialsOf } from "../risks/groups.ts";
import type { RiskCount } from "../risks/tally.ts";
import { countTrial, describeCount, startCounts } from "../risks/tally.ts";
import { canBeChecked, outcomeOf } from "../risks/truth.ts";

const SIGNIFICANCE = 0.05;

/** Holds a whole run to its certificate. It looks once, so an exact binomial test will do. */
export class Contradictions {
  #certificate: Certificate | undefined;
  readonly #rows: Judged[] = [];

  /** Only verdicts under the first certificate that held count, and only on rows that are new to it. */
  add(row: RunRow, verdict: Verdict, isNew: boolean): void {
    this.#certificate ??= verdict.certificate ?? undefined;
    if (!this.#certificate) return;
    const { profileId, reference, groupBy } = this.#certificate;
    const isChecked = isNew && canBeChecked(row, reference);
    const counts = isChecked && verdict.certificate?.profileId === profileId;
    const outcome = counts ? outcomeOf(row, verdict, reference) : undefined;
    this.#rows.push({ group: groupBy && row.group, isChecked, outcome });
  }

  warnings(): string[] {
    const counts = this.#certificate ? startCounts(this.#certificate) : [];
    for (const { trial } of trialsOf(this.#rows)) countTrial(counts, trial);
    return counts
      .filter((count) => chanceOfSoManyErrors(count) <= SIGNIFICANCE / counts.length)
      .map(
        (count) =>
          `This run contradicts the profile's promise: ${describeCount(count, this.#certificate!)}. That is too many for chance, by an exact binomial test at the 5% level. Calibrate again on rows like these.`,
      );
  }
}

function chanceOfSoManyErrors({ accepted, wrong, risk }: RiskCount): number {
  return wrong === 0 ? 1 : 1 - binomialTail(wrong - 1, accepted, risk.maxError);
}
