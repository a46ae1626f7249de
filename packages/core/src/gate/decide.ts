import { type Belief, checked } from "../belief/belief.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import { boundsOf } from "../measures/bounds.ts";
import { mmiOf, unassignedMass } from "../measures/mmi.ts";
import { dissentOf, widestPair } from "../measures/widest-pair.ts";
import { exceeds, largest } from "../numbers.ts";
import type { Costs } from "./costs.ts";
import { type Gate, type GateOptions, resolveGate, withCaution } from "./gate.ts";
import { beatsAbstaining, expectedCosts, ledByCheapest } from "./least-cost.ts";
import { contenders, rank } from "./ranking.ts";
import type { Outcome, Ruling } from "./ruling.ts";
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
export interface Beliefs<C extends string = string> {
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
  const { ranked: likeliest, isTied } = rank(belief, bounds);
  const isListed = likeliest[0]!.candidate !== reported.noneOfThese;
  const ranked = expected && isListed ? ledByCheapest(likeliest, expected) : likeliest;
  const leader = ranked[0]!.candidate;
  const threshold = costs ? undefined : thresholdOf(belief, leader, gate, beliefs.acceptance);
  const gated = threshold ?? { lower: ranked[0]!.lower, minLower: gate.minLower };
  const isCheapest = expected && isListed && beatsAbstaining(leader, expected);
  const outcome = firstRuleThatHolds(beliefs, { leader, mmi, isTied, isCheapest, ...gated });
  const inPlay = contenders(ranked, outcome.status === "accept");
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

/** Where the leader stands. `isCheapest` is undefined without costs. */
interface Standing<C> extends Pick<Threshold, "lower" | "minLower"> {
  leader: C;
  mmi: number;
  isTied: boolean;
  isCheapest: boolean | undefined;
}

function firstRuleThatHolds<C extends string>(
  { reported, firstOrder, gate, hasQuorum, breaksTies, isComparison, wasShown }: Beliefs<C>,
  { leader, mmi, isTied, isCheapest, lower, minLower }: Standing<C>,
): Outcome<C> {
  const clarify = { status: "clarify", reason: "ambiguous", answer: null } as const;
  const leaderIsNone = leader === reported.noneOfThese;
  const isImprecise = exceeds(mmi, gate.maxMmi);
  if (firstOrder && hasQuorum && !leaderIsNone && !isComparison && (!isCheapest || isImprecise)) {
    // Tells ambiguity from ignorance: the distributions agree on a split, with little other doubt.
    if (agreesOnASplit(firstOrder, gate) && !exceeds(ignorance(reported), gate.maxMmi))
      return clarify;
  }
  if (isImprecise) return abstain(reported.kind === "credal" ? "disagreement" : "imprecise");
  if (!hasQuorum) return { status: "unavailable", reason: "no-quorum", answer: null };
  if (leaderIsNone) return abstain("none-of-these");
  const isBacked = !firstOrder || allFavour(firstOrder, leader);
  const isSure = minLower !== null && !exceeds(minLower, lower);
  const passes = isCheapest ?? (isSure && (!isTied || breaksTies) && isBacked);
  if (passes && (wasShown?.(leader) ?? true)) {
    return { status: "accept", reason: "confident", answer: leader };
  }
  if (!isComparison && agreesOnASplit(reported, gate)) return clarify;
  return abstain(minLower === null ? "uncertified" : "low-confidence");
}

function abstain(reason: Extract<Outcome, { status: "abstain" }>["reason"]) {
  return { status: "abstain", reason, answer: null } as const;
}

/** The members agree, and what they agree on is that no candidate stands out. */
function agreesOnASplit(belief: Belief, gate: Gate): boolean {
  return (
    boundsOf(belief).every(({ upper }) => exceeds(gate.clarifyBelow, upper)) &&
    !exceeds(mmiOf(belief).value, gate.maxMmi)
  );
}

/** Whether no distribution prefers another candidate. */
function allFavour({ candidates, members }: CredalSet, candidate: string): boolean {
  const index = candidates.indexOf(candidate);
  return Object.values(members).every((stated) => !exceeds(largest(stated), stated[index]!));
}

/** Two readings that are both fully possible give MMI 1, so there only none-of-these counts. */
function ignorance(belief: Belief): number {
  const { candidates, noneOfThese } = belief;
  if (belief.kind !== "possibility" || typeof noneOfThese !== "string") return mmiOf(belief).value;
  return belief.possibility[candidates.indexOf(noneOfThese)]!;
}
