import { type Belief, checked, lowerExpectation } from "../belief/belief.ts";
import { checkNumbers, indexIn } from "../belief/checks.ts";
import { type Interval, worth } from "../belief/gamble.ts";
import { invalidCandidates } from "../errors.ts";

export interface Bound<Candidate extends string = string> extends Interval {
  candidate: Candidate;
}

/**
 * Each candidate's lower and upper probability (the paper's equations 5 and 6). Stated intervals
 * are tightened to what some distribution reaches.
 *
 * @example
 * bounds(credalSet({ candidates: ["yes", "no"], members: { a: [0.7, 0.3], b: [0.5, 0.5] } }));
 * // [{ candidate: "yes", lower: 0.5, upper: 0.7 }, { candidate: "no", lower: 0.3, upper: 0.5 }]
 */
export function bounds<C extends string>(belief: Belief<C>): Bound<C>[] {
  return boundsOf(checked(belief));
}

/** The lower and upper probability that the right answer is among `candidates`. */
export function eventBounds<C extends string>(
  belief: Belief<C>,
  candidates: readonly NoInfer<C>[],
): Interval {
  const lower = lowerExpectation(checked(belief));
  if (!Array.isArray(candidates)) throw invalidCandidates("Give the event as a list.");
  const event = [...new Set(candidates)].map((each) => {
    return { index: indexIn(belief.candidates, each), payoff: 1 };
  });
  return worth(lower, event);
}

/** The least and the most to expect from an action that pays `payoffs[i]` if candidate i is right. */
export function expectationBounds(belief: Belief, payoffs: readonly number[]): Interval {
  const lower = lowerExpectation(checked(belief));
  const finite = [-Number.MAX_VALUE, Number.MAX_VALUE] as const;
  checkNumbers(payoffs, belief.candidates.length, () => "payoffs", finite);
  const gamble = payoffs.map((payoff, index) => ({ index, payoff }));
  return worth(lower, gamble);
}

/** `bounds`, for a belief that is already checked. */
export function boundsOf<C extends string>(belief: Belief<C>): Bound<C>[] {
  const expectation = lowerExpectation(belief);
  return belief.candidates.map((candidate, index) => {
    const { lower, upper } = worth(expectation, [{ index, payoff: 1 }]);
    return { candidate, lower, upper };
  });
}
