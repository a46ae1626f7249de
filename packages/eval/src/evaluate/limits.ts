import { exceeds } from "@credalgraph/core/internal";
import { exactPercent, whole } from "../format.ts";
import type { Evaluation } from "./evaluation.ts";

/** A sentence for each limit that the gate misses. These are observed rates, with no guarantee. */
export function missedLimits(
  { systems, rows }: Evaluation,
  { minCoverage, maxError }: { minCoverage?: number | undefined; maxError?: number | undefined },
): string[] {
  const { answered, coverage, error } = systems[0]!;
  const missed: string[] = [];
  if (minCoverage !== undefined && exceeds(minCoverage, coverage)) {
    missed.push(
      `The gate accepted ${whole(answered)} of ${whole(rows.scored)}, under the limit of ${exactPercent(minCoverage)}.`,
    );
  }
  if (maxError === undefined) return missed;
  if (error === null) {
    missed.push(
      `The gate accepted nothing, so it shows no error within ${exactPercent(maxError)}.`,
    );
  } else if (exceeds(error, maxError)) {
    missed.push(
      `The gate erred on ${whole(error * answered)} of the ${whole(answered)} that it accepted, over the limit of ${exactPercent(maxError)}.`,
    );
  }
  return missed;
}
