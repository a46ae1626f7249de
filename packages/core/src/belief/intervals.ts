import { invalidBelief, quote } from "../errors.ts";
import { clamp, exceeds, sum } from "../numbers.ts";
import { checkFrame, checkNumbers, type Frame, normalise, SUM_SLACK, shown } from "./checks.ts";
import type { LowerExpectation } from "./gamble.ts";

export interface ProbabilityIntervals<Candidate extends string = string> extends Frame<Candidate> {
  kind: "intervals";
  lower: readonly number[];
  upper: readonly number[];
}

/**
 * Every distribution that keeps each candidate between its lower and upper probability.
 *
 * @example
 * probabilityIntervals({ candidates: ["yes", "no"], lower: [0.4, 0.1], upper: [0.9, 0.6] });
 */
export function probabilityIntervals<const C extends string>(
  fields: Omit<ProbabilityIntervals<C>, "kind"> & { kind?: "intervals" },
): ProbabilityIntervals<C> {
  const frame = checkFrame(fields);
  const { candidates, lower, upper } = fields;
  const least = checkNumbers(lower, candidates.length, () => "lower");
  const most = checkNumbers(upper, candidates.length, () => "upper");
  const crossed = candidates.find((_, i) => exceeds(lower[i]!, upper[i]!));
  if (crossed !== undefined) {
    throw invalidBelief(`The lower bound of ${quote(crossed)} is above its upper. Swap them.`);
  }
  if (least > 1 + SUM_SLACK) {
    throw invalidBelief(`The lower bounds sum to ${shown(least)}. Make that 1 or less.`);
  }
  if (most < 1 - SUM_SLACK) {
    throw invalidBelief(`The upper bounds sum to ${shown(most)}. Make that 1 or more.`);
  }
  // Bounds that just miss 1 stand for the one distribution that they nearly allow.
  const only = exceeds(least, 1) ? normalise(lower) : exceeds(1, most) ? normalise(upper) : null;
  return { kind: "intervals", ...frame, lower: only ?? lower, upper: only ?? upper };
}

/** Gives each candidate its lower bound, then pours what is left onto the worst payoffs first. */
export function intervalsLowerExpectation(belief: ProbabilityIntervals): LowerExpectation {
  const { lower, upper } = belief;
  const [least, most] = [sum(lower), sum(upper)];
  return (gamble) => {
    const outcomes = gamble.map(({ index, payoff }) => {
      return { payoff, low: lower[index]!, high: upper[index]! };
    });
    // The candidates that pay nothing act as one.
    const low = least - sum(outcomes.map((outcome) => outcome.low));
    const high = most - sum(outcomes.map((outcome) => outcome.high));
    outcomes.push({ payoff: 0, low, high });

    let spare = 1 - least;
    let expected = 0;
    for (const { payoff, low, high } of outcomes.sort((a, b) => a.payoff - b.payoff)) {
      // Rounding noise must not move a stated bound: 0.4 stays 0.4.
      const wanted = spare < 1e-12 ? low : low + spare > high - 1e-12 ? high : low + spare;
      const probability = clamp(wanted, 0, 1);
      spare -= probability - low;
      expected += payoff * probability;
    }
    return expected;
  };
}
