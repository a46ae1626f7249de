// The paper's maximin, over payoffs: the action whose worst expected cost is least.
import { type Belief, lowerExpectation } from "../belief/belief.ts";
import { type Gamble, type Interval, worth } from "../belief/gamble.ts";
import type { Bound } from "../measures/bounds.ts";
import { smallest, TOLERANCE } from "../numbers.ts";
import { type Costs, costOf } from "./costs.ts";

/** The least and the most that an action can be expected to cost. */
export interface ExpectedCost extends Interval {
  /** Null for abstaining. */
  answer: string | null;
}

/** Of each answer, in the order of the candidates, and then of abstaining. */
export function expectedCosts(belief: Belief, costs: Costs): ExpectedCost[] {
  const lower = lowerExpectation(belief);
  return actionsOf(belief).map((answer) => {
    // A sure cost stays exact, whatever rounding does to a sum of probabilities.
    if (answer === null && typeof costs.abstain === "number") {
      return { answer, lower: costs.abstain, upper: costs.abstain };
    }
    const gamble = gambleOf(belief, (truth) => costOf(costs, answer, truth));
    return { answer, ...worth(lower, gamble) };
  });
}

/** Puts the cheapest answer in the lead. Of equally cheap ones, the best ranked leads. */
export function ledByCheapest<C extends string>(ranked: Bound<C>[], expected: ExpectedCost[]) {
  const answers = expected.slice(0, -1);
  const least = smallest(answers.map(({ upper }) => upper));
  const cheapest = answers.filter(({ upper }) => !isCheaper(least, upper));
  const first = ranked.find(({ candidate }) =>
    cheapest.some(({ answer }) => answer === candidate),
  )!;
  return [first, ...ranked.filter((bound) => bound !== first)];
}

/** A tie goes to abstaining. */
export function beatsAbstaining(answer: string, expected: readonly ExpectedCost[]): boolean {
  return isCheaper(expected.find((each) => each.answer === answer)!.upper, expected.at(-1)!.upper);
}

/** Whether no distribution in the belief would make another action cheaper than this one. */
export function isAlwaysCheapest(belief: Belief, costs: Costs, action: string | null): boolean {
  const lower = lowerExpectation(belief);
  return actionsOf(belief).every((rival) => {
    // The slack of `isCheaper`, inside the one expectation.
    const saving = (truth: string) =>
      costOf(costs, rival, truth) - (1 - TOLERANCE) * costOf(costs, action, truth);
    return lower(gambleOf(belief, saving)) >= 0;
  });
}

/** The slack is relative, so that the unit of the costs changes nothing. */
export function isCheaper(cost: number, than: number): boolean {
  return cost < (1 - TOLERANCE) * than;
}

function actionsOf({ candidates, noneOfThese }: Belief): (string | null)[] {
  return [...candidates.filter((candidate) => candidate !== noneOfThese), null];
}

function gambleOf({ candidates }: Belief, payoffIf: (truth: string) => number): Gamble {
  return candidates.map((truth, index) => ({ index, payoff: payoffIf(truth) }));
}
