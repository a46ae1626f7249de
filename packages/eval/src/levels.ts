import type { RunRow } from "@credalgraph/runs";

/** A candidate that is no number, and so has no distance for a tolerance to measure. */
export function nonLevelIn({ candidates, noneOfThese }: RunRow): string | undefined {
  return candidates.find((name) => name !== noneOfThese && !Number.isFinite(Number(name)));
}
