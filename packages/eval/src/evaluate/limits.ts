import { exceeds, printable } from "@credalgraph/core/helpers";
import { exactPercent, percent, whole } from "../format.ts";
import { noLabels } from "../risks/truth.ts";
import type { Selection } from "../select-rows.ts";
import type { Agreement } from "./agreement.ts";
import type { Evaluation } from "./evaluation.ts";

interface Limits extends Selection {
  minCoverage?: number | undefined;
  /** On groups, where `groupBy` or the certificate counts those. */
  maxError?: number | undefined;
}

/** A sentence for each limit that the gate misses. These are observed rates, with no guarantee. */
export function missedLimits(
  { systems, rows, agreement, groups, certificate }: Evaluation,
  { minCoverage, maxError, groupBy = certificate?.groupBy }: Limits,
): string[] {
  const { answered, coverage, error } = systems[0]!;
  const missed: string[] = [];
  if (minCoverage !== undefined && exceeds(minCoverage, coverage)) {
    missed.push(
      `The gate accepted ${whole(answered)} of ${whole(rows.scored || rows.unlabelled)}, under the limit of ${exactPercent(minCoverage)}.`,
    );
  }
  if (maxError === undefined) return missed;
  if (rows.scored === 0) return [...missed, ...missedAgreement(agreement!, maxError)];
  const isOnGroups = groups && groupBy !== undefined;
  const { accepted, wrong } = isOnGroups
    ? groups
    : { accepted: answered, wrong: (error ?? 0) * answered };
  if (accepted === 0) {
    missed.push(
      `The gate accepted nothing${isOnGroups ? " in a fully labelled group" : ""}, so it shows no error within ${exactPercent(maxError)}.`,
    );
  } else if (exceeds(wrong / accepted, maxError)) {
    missed.push(
      `The gate erred on ${whole(wrong)} of the ${whole(accepted)} ${isOnGroups ? "groups in which it accepted an answer" : "that it accepted"}, over the limit of ${exactPercent(maxError)}.`,
    );
  }
  return missed;
}

/** With no labels, a limit on errors can only be the one that a reference's profile promises. */
function missedAgreement({ reference, systems }: Agreement, maxError: number): string[] {
  const { agreement } = systems[0]!;
  if (reference === null || agreement === null) throw noLabels();
  if (!exceeds(1 - agreement, maxError)) return [];
  return [
    `The gate differed from ${printable(reference)} on ${percent(1 - agreement)} of its answers, over the limit of ${exactPercent(maxError)}. That is agreement, not accuracy.`,
  ];
}
