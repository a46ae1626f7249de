import { type Belief, checked } from "../belief/belief.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import { boundsOf } from "../measures/bounds.ts";
import { mmiOf, unassignedMass } from "../measures/mmi.ts";
import { widestPair } from "../measures/widest-pair.ts";
import { exceeds } from "../numbers.ts";
import { agreesOnASplit, allFavour, isAmbiguousAtFirstOrder } from "./ambiguity.ts";
import type { Costs } from "./costs.ts";
import { type Gate, type GateOptions, resolveGate, withCaution } from "./gate.ts";
import { beatsAbstaining, type ExpectedCost, expectedCosts, ledByCheapest } from "./least-cost.ts";
import { contenders, type Ranking, rank } from "./ranking.ts";
import type { Outcome, Ruling } from "./ruling.ts";
import { dissentOf } from "./ruling.ts";
import { type Acceptance, type Threshold, thresholdOf } from "./threshold.ts";

/**
 * The gate's ruling on one whole belief: accept, abstain or clarify.
 *
 * @example
 * const belief = credalSet({ candidates: ["yes", "no"], members: { a: [0.9, 0.1], b: [0.7, 0.3] } });
 * decide(belief); // { status: "accept", answer: "yes", … }
 * decide(belief, { maxMmi: 0.1 }); // { status: "abstain", reason: "disagreement", … }
 */
export function decide<C extends string>(belief: Belief<C>, gate?: GateOptions): Ruling<C> {
  return rule({ reported: checked(belief), gate: resolveGate(gate), hasQuorum: true });
}

/** What the gate rules on. */
export interface Beliefs<C extends string> {
  reported: Belief<C>;
  gate: Gate;
  hasQuorum: boolean;
  /** What a profile makes of the reports. */
  pooled?: Belief<C> | undefined;
  acceptance?: Acceptance | undefined;
  /** Distributions that came beside intervals or possibilities. */
  firstOrder?: CredalSet | undefined;
  /** Accepts a leader that won only on its name. */
  breaksTies?: boolean | undefined;
  /** They take the place of `minLower`. */
  costs?: Costs | undefined;
  /** An even split is then what a preference for a position looks like, and no ambiguity. */
  isComparison?: boolean | undefined;
  /** Whether every member saw a candidate. One that a shortlist left off is never accepted. */
  wasShown?: ((candidate: string) => boolean) | undefined;
}

export function rule<C extends string>(beliefs: Beliefs<C>): Ruling<C> {
  const { reported, gate, costs } = beliefs;
  const belief = beliefs.pooled ?? withCaution(reported, gate.caution);
  const pair = reported.kind === "credal" ? widestPair(reported) : null;
  const rawMmi = pair?.distance ?? mmiOf(reported).value;
  const mmi = belief === reported ? rawMmi : mmiOf(belief).value;
  const bounds = boundsOf(belief);
  const expected = costs && expectedCosts(belief, costs);
  const likeliest = rank(belief, bounds);
  const isListed = likeliest.leader.candidate !== reported.noneOfThese;
  const ranking = expected && isListed ? ledByCheapest(likeliest, expected) : likeliest;
  const leader = ranking.leader.candidate;
  const threshold = costs ? undefined : thresholdOf(belief, leader, gate, beliefs.acceptance);
  const outcome = firstRuleThatHolds(beliefs, mmi, ranking, threshold, expected);
  const inPlay = contenders(ranking, outcome.status === "accept");
  return Object.assign(outcome, {
    leader,
    contenders: inPlay.filter((candidate) => candidate !== reported.noneOfThese),
    mmi,
    mmiUpperBound: unassignedMass(bounds),
    rawMmi,
    bounds,
    dissent: pair && dissentOf(reported as CredalSet, pair, leader),
    gate,
    ...(threshold && { threshold }),
    ...(expected && { expectedCosts: expected }),
  });
}

function firstRuleThatHolds<C extends string>(
  { reported, firstOrder, gate, hasQuorum, breaksTies, isComparison, wasShown }: Beliefs<C>,
  mmi: number,
  { leader, unresolved }: Ranking<C>,
  threshold: Threshold | undefined,
  expected: ExpectedCost[] | undefined,
): Outcome<C> {
  const clarify = { status: "clarify", reason: "ambiguous", answer: null } as const;
  const leaderIsNone = leader.candidate === reported.noneOfThese;

  const isCheapest = expected && !leaderIsNone && beatsAbstaining(leader.candidate, expected);
  const isImprecise = exceeds(mmi, gate.maxMmi);
  if (firstOrder && hasQuorum && !leaderIsNone && !isComparison && (!isCheapest || isImprecise)) {
    if (isAmbiguousAtFirstOrder(reported, firstOrder, gate)) return clarify;
  }
  if (isImprecise) {
    const reason = reported.kind === "credal" ? "disagreement" : "imprecise";
    return { status: "abstain", reason, answer: null };
  }
  if (!hasQuorum) return { status: "unavailable", reason: "no-quorum", answer: null };
  if (leaderIsNone) return { status: "abstain", reason: "none-of-these", answer: null };
  const isBacked = !firstOrder || allFavour(firstOrder, leader.candidate);
  const { lower, minLower } = threshold ?? { lower: leader.lower, minLower: gate.minLower };
  const isSure = minLower !== null && !exceeds(minLower, lower);
  const passes = expected ? isCheapest : isSure && (!unresolved || breaksTies) && isBacked;
  if (passes && (wasShown?.(leader.candidate) ?? true)) {
    return { status: "accept", reason: "confident", answer: leader.candidate };
  }
  if (!isComparison && agreesOnASplit(reported, gate)) return clarify;
  return {
    status: "abstain",
    reason: minLower === null ? "uncertified" : "low-confidence",
    answer: null,
  };
}
