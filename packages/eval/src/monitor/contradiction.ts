import type { Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import { binomialTail } from "../calibrate/certify/certify.ts";
import type { Promised } from "./promise.ts";
import { checkAnswer, countAgainst, describeCount, type Limit, limitsOf } from "./promise.ts";

const SIGNIFICANCE = 0.05;

/** Holds a whole run to its profile's promise. It looks once, so an exact binomial test will do. */
export class Contradictions {
  #promised: Promised | undefined;
  #limits: Limit[] = [];
  #profileId: string | undefined;

  /** Only verdicts under the first certificate that held count. */
  add(row: RunRow, verdict: Verdict): void {
    const { certificate } = verdict;
    if (!certificate) return;
    if (!this.#promised) {
      this.#promised = certificate;
      this.#limits = limitsOf(certificate);
      this.#profileId = certificate.profileId;
    }
    if (certificate.profileId !== this.#profileId) return;
    const checked = checkAnswer(row, verdict, certificate);
    if (checked) countAgainst(this.#limits, checked);
  }

  warnings(): string[] {
    const level = SIGNIFICANCE / this.#limits.length;
    return this.#limits
      .filter((limit) => chanceOfSoManyErrors(limit) <= level)
      .map(
        (limit) =>
          `This run contradicts the profile's promise: ${describeCount(limit, this.#promised!)}. That is too many for chance, by an exact binomial test at the 5% level. Calibrate again on rows like these.`,
      );
  }
}

function chanceOfSoManyErrors({ accepted, wrong, maxError }: Limit): number {
  return wrong === 0 ? 1 : 1 - binomialTail(wrong - 1, accepted, maxError);
}
