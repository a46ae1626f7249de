import { type Belief, checked } from "../belief/belief.ts";
import { sum } from "../numbers.ts";
import { type Bound, bounds } from "./bounds.ts";
import { evenSplit } from "./even-split.ts";
import { widestPair } from "./widest-pair.ts";

/**
 * Maximum Mean Imprecision: the widest gap between upper and lower probability over all events.
 * 0 means one distribution, and 1 that some event may be certain or impossible.
 *
 * It is exact, and enumerates no events. The one exception is more than 32 intervals with more
 * than six decimals, where it may be high by 1e-6 for each candidate, and is never low.
 *
 * @example
 * mmi(credalSet({ candidates: ["yes", "no"], members: { a: [0.75, 0.25], b: [0.5, 0.5] } })); // 0.25
 */
export function mmi(belief: Belief): number {
  return mmiOf(checked(belief)).value;
}

/** 1 − Σ lower, which the paper uses in place of MMI. It can be K − 1 times too large. */
export function mmiUpperBound(belief: Belief): number {
  return unassignedMass(bounds(belief));
}

export function unassignedMass(intervals: readonly Bound[]): number {
  return Math.max(0, 1 - sum(intervals.map(({ lower }) => lower)));
}

/** `mmi`, for a belief that is already checked. */
export function mmiOf(belief: Belief): { value: number; exact: boolean } {
  switch (belief.kind) {
    case "credal":
      return { value: widestPair(belief).distance, exact: true };
    case "intervals": {
      // An event gains only what its own widths, the others' widths and both sums allow.
      const { lower, upper } = belief;
      const widths = upper.map((high, i) => high - lower[i]!);
      return evenSplit(widths, Math.max(0, Math.min(1 - sum(lower), sum(upper) - 1)));
    }
    case "possibility":
      return { value: belief.possibility.toSorted((a, b) => b - a)[1]!, exact: true };
  }
}
