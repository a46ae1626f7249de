// What a profile's leader must reach, where that is more than one `minLower` on one candidate.

import { type Belief, lowerExpectation } from "../belief/belief.ts";
import type { Frame } from "../belief/checks.ts";
import { type Gamble, type Interval, worth } from "../belief/gamble.ts";
import { defined } from "../json.ts";
import type { Bound } from "../measures/bounds.ts";
import { exceeds } from "../numbers.ts";
import type { Gate } from "./gate.ts";

/** How a profile refines its gate. */
export interface Acceptance {
  /** The gate rules on the event that the right level is within this of the leader. */
  tolerance?: number | undefined;
  /** With these, an answer that none of them covers is never accepted. */
  answerGates?: AnswerGate[] | undefined;
  /** The pool was fitted to agreement, with no label. Its numbers rank questions, and are no chances. */
  uncalibrated?: true | undefined;
}

export interface AnswerGate {
  /** Null stands for every answer that has no gate of its own. */
  answer: string | null;
  /** Null if the answer could not be certified, and so is never accepted. */
  minLower: number | null;
  /** In a cascade, the `minLower` by which it stops asking. */
  settlesAt?: number | undefined;
}

/** The chance that the leader counts as right, and what its lower end had to reach. */
export interface Threshold extends Interval {
  /** Null if the leader is an answer that is never accepted. */
  minLower: number | null;
  tolerance?: number | undefined;
  /** As in the profile: the bounds are scores, and not chances. */
  uncalibrated?: true | undefined;
}

/** Undefined where the leader's own bounds and the gate's `minLower` say it all. */
export function thresholdOf(
  belief: Belief,
  leader: string,
  gate: Gate,
  { tolerance, answerGates, uncalibrated }: Acceptance = {},
): Threshold | undefined {
  if (!tolerance && !answerGates && !uncalibrated) return undefined;
  return {
    ...worth(lowerExpectation(belief), withinTolerance(belief, leader, tolerance)),
    minLower: minLowerOf(leader, gate, { answerGates }),
    ...defined({ tolerance: tolerance || undefined, uncalibrated }),
  };
}

/** Whether an answer counts as right: it is the right one, or a level within `tolerance` of it. */
export function isWithinTolerance(answer: string, right: string | null, tolerance = 0): boolean {
  if (answer === right) return true;
  if (right === null || tolerance === 0) return false;
  const distance = Math.abs(Number(answer) - Number(right));
  return Number.isFinite(distance) && !exceeds(distance, tolerance);
}

/** Pays 1 if `answer` counts as right. */
export function withinTolerance({ candidates }: Frame, answer: string, tolerance = 0): Gamble {
  return candidates.flatMap((right, index) =>
    isWithinTolerance(answer, right, tolerance) ? [{ index, payoff: 1 }] : [],
  );
}

/** Null if the answer is never accepted. */
export function minLowerOf(answer: string, gate: Gate, { answerGates }: Acceptance = {}) {
  if (!answerGates) return gate.minLower;
  const gateFor = (name: string | null) => answerGates.find((each) => each.answer === name);
  const own = (gateFor(answer) ?? gateFor(null))?.minLower ?? null;
  return own === null ? null : Math.max(own, gate.minLower);
}

/**
 * What a cascade stops by. Each answer's threshold is certified by itself, which is sound only if
 * it does not move the stage at which another answer is given. So stopping has fixed ones.
 */
export function whileAsking({ tolerance, answerGates }: Acceptance = {}): Acceptance {
  const settling = ({ answer, settlesAt }: AnswerGate) => ({ answer, minLower: settlesAt! });
  return { tolerance, answerGates: answerGates?.map(settling) };
}

/** A ruling's bounds, where the leader's are those of counting as right. */
export function gatedBounds(ruling: {
  bounds: readonly Bound[];
  leader: string | null;
  threshold?: Threshold | undefined;
}): Bound[] {
  return ruling.bounds.map((bound) => {
    const { lower, upper } = (bound.candidate === ruling.leader && ruling.threshold) || bound;
    return { candidate: bound.candidate, lower, upper };
  });
}
