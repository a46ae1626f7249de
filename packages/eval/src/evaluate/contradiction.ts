import type { Certificate, Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import type { Use } from "../calibrate/seen.ts";
import { binomialTail } from "../risks/binomial.ts";
import { type Judged, trialsOf } from "../risks/groups.ts";
import { countTrial, describeCount, type RiskCount, startCounts } from "../risks/tally.ts";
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

  read(): { limits: LimitScore[]; warnings: string[] } {
    const certificate = this.#certificate;
    if (!certificate) return { limits: [], warnings: [] };
    // The rows that chose the threshold would flatter it, so they are not tested again.
    const fresh = this.#rows.map((row) => ({ ...row, isChecked: row.isChecked && row.isNew }));
    const tested = countRisks(certificate, fresh);
    const fails = (count: RiskCount) => chanceOfSoManyErrors(count) <= SIGNIFICANCE / tested.length;
    const limits = countRisks(certificate, this.#rows).map(({ risk, accepted, wrong }, i) => {
      const { counted, maxError } = risk;
      return { counted, maxError, accepted, errors: wrong, isContradicted: fails(tested[i]!) };
    });
    const warn = (count: RiskCount) =>
      `This run contradicts the profile's promise: ${describeCount(count, certificate)}. That is too many for chance, by an exact binomial test at the 5% level. Calibrate again on rows like these.`;
    return { limits, warnings: tested.filter(fails).map(warn) };
  }
}

function countRisks(certificate: Certificate, rows: readonly Judged[]): RiskCount[] {
  const counts = startCounts(certificate);
  for (const { trial } of trialsOf(rows)) countTrial(counts, trial);
  return counts;
}

function chanceOfSoManyErrors({ accepted, wrong, risk }: RiskCount): number {
  return wrong === 0 ? 1 : 1 - binomialTail(wrong - 1, accepted, risk.maxError);
}
