import type { Certificate, Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import { binomialTail } from "../risks/binomial.ts";
import type { RiskCount } from "../risks/tally.ts";
import { countTrial, describeCount, startCounts } from "../risks/tally.ts";
import { trialOf } from "../risks/truth.ts";

const SIGNIFICANCE = 0.05;

/** Holds a whole run to its certificate. It looks once, so an exact binomial test will do. */
export class Contradictions {
  #certificate: Certificate | undefined;
  #counts: RiskCount[] = [];

  /** Only verdicts under the first certificate that held count. */
  add(row: RunRow, verdict: Verdict): void {
    const { certificate } = verdict;
    if (!certificate) return;
    if (!this.#certificate)
      [this.#certificate, this.#counts] = [certificate, startCounts(certificate)];
    const trial =
      certificate.profileId === this.#certificate.profileId &&
      trialOf(row, verdict, certificate.reference);
    if (trial) countTrial(this.#counts, trial);
  }

  warnings(): string[] {
    return this.#counts
      .filter((count) => chanceOfSoManyErrors(count) <= SIGNIFICANCE / this.#counts.length)
      .map(
        (count) =>
          `This run contradicts the profile's promise: ${describeCount(count, this.#certificate!)}. That is too many for chance, by an exact binomial test at the 5% level. Calibrate again on rows like these.`,
      );
  }
}

function chanceOfSoManyErrors({ accepted, wrong, risk }: RiskCount): number {
  return wrong === 0 ? 1 : 1 - binomialTail(wrong - 1, accepted, risk.maxError);
}
