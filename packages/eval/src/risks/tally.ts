import { quote } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { filterOf } from "@credalgraph/core/kinds";
import { exactPercent, whole } from "../format.ts";
import type { Risk, Trial } from "./risk.ts";
import { isWrongUnder, risksOf } from "./risk.ts";

/** The trials that a risk has counted so far. */
export interface RiskCount {
  risk: Risk;
  accepted: number;
  wrong: number;
}

export function startCounts(terms: CertificateTerms): RiskCount[] {
  return risksOf(terms).map((risk) => ({ risk, accepted: 0, wrong: 0 }));
}

/** Adds a trial to each risk that counts it, and gives those. */
export function countTrial<Count extends RiskCount>(
  counts: readonly Count[],
  trial: Trial,
): Count[] {
  const counting = counts.filter(({ risk }) => trial.some(risk.counts));
  for (const count of counting) {
    count.accepted++;
    count.wrong += Number(isWrongUnder(count.risk, trial));
  }
  return counting;
}

/** "12 of 80 accepted answers were wrong, where at most 5% was promised" */
export function describeCount(
  { risk, accepted, wrong }: RiskCount,
  { reference, tolerance }: CertificateTerms,
): string {
  const fault = reference === undefined ? "were wrong" : `differed from ${quote(reference)}`;
  const by = tolerance ? ` by more than ${tolerance}` : "";
  return `${whole(wrong)} of ${whole(accepted)} ${risk.counted} ${fault}${by}, where at most ${exactPercent(risk.maxError)} was promised`;
}

/** One risk over all accepted answers, whatever limits a certificate gives to each. */
export function countOverall(tolerance: number | undefined, scope?: string): RiskCount {
  const schemaId = filterOf(scope)?.scope;
  return startCounts({ maxError: 1, confidence: 0, tolerance, schemaId })[0]!;
}
