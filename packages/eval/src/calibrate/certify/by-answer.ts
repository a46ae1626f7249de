import type { AnswerGate, Profile } from "@credalgraph/core";
import { entryFor, smallest, stageProfiles } from "@credalgraph/core/internal";
import { answersOf } from "../check-candidates.ts";
import type { Example } from "../examples.ts";
import { certify, likelyThreshold, type Target } from "./certify.ts";
import type { Split } from "./certify-profile.ts";
import { type Path, stepOf, type Tally, tallies, thresholdsOf } from "./thresholds.ts";

/** One of the promises that must hold together. */
export interface AnswerLimit extends Pick<Target, "maxError" | "confidence" | "tolerance"> {
  /** Null stands for all the answers that are not named, taken together. */
  answer: string | null;
}

export interface TestedAnswer extends AnswerLimit {
  heldOut: Tally[];
  /** Undefined if it could not be certified. */
  tally: Tally | undefined;
}

/** Each answer with its limit, and null with that of all the others. */
export function answerLimits({ byAnswer = {}, otherAnswers }: Target): [string | null, number][] {
  const named = Object.entries(byAnswer);
  return otherAnswers === undefined ? named : [...named, [null, otherAnswers]];
}

/** The one promise to fit a cascade to: members that suffice for it suffice for the rest. */
export function strictest(target: Target): Target {
  const limits = answerLimits(target).map(([, limit]) => limit);
  return { ...target, maxError: smallest([target.maxError, ...limits]) };
}

/** The chance of being wrong is shared out evenly, so all hold together by the union bound. */
function limitsOf(target: Target, toFit: readonly Example[]): AnswerLimit[] {
  const { byAnswer = {}, confidence, tolerance } = target;
  const hasOthers = toFit.flatMap(answersOf).some((answer) => !Object.hasOwn(byAnswer, answer));
  const limits = answerLimits(target).filter(([answer]) => answer !== null || hasOthers);
  const share = 1 - (1 - confidence) / limits.length;
  return limits.map(([answer, maxError]) => ({ answer, maxError, confidence: share, tolerance }));
}

/**
 * Finds a threshold for each answer, on the rows where it leads. No threshold changes who leads, so
 * each answer's error depends on its own alone, and has a sequence of tests to itself.
 */
export function certifyAnswers(
  fitted: Profile,
  { toFit, toCertify }: Split,
  target: Target,
): { profile: Profile; answers: TestedAnswer[] } {
  const limits = limitsOf(target, toFit);
  const scale = toCertify.length / toFit.length;
  const gates = openGates(fitted, toFit, limits, scale);
  const open: Profile = {
    ...fitted,
    version: 2,
    gate: { ...fitted.gate, minLower: 0 },
    answerGates: gates,
  };
  const seen = pathsByLimit(toFit, open, limits);
  const unseen = pathsByLimit(toCertify, open, limits);
  const answers = limits.map((limit, i) => {
    const thresholds = thresholdsOf(seen[i]!);
    const heldOut = tallies(unseen[i]!, thresholds);
    const tally = certify({ fitted: tallies(seen[i]!, thresholds), heldOut, scale }, limit);
    return { ...limit, heldOut, tally };
  });
  const answerGates = gates.map((gate, i) => ({
    ...gate,
    minLower: answers[i]!.tally?.minLower ?? null,
  }));
  return { profile: { ...open, answerGates }, answers };
}

/** Gates that accept any leader. A cascade stops by the thresholds that its last stage forecasts. */
function openGates(
  fitted: Profile,
  toFit: readonly Example[],
  limits: readonly AnswerLimit[],
  scale: number,
): AnswerGate[] {
  const gates = limits.map(({ answer }) => ({ answer, minLower: 0 }));
  if (!fitted.cascade) return gates;
  return pathsByLimit(toFit, stageProfiles(fitted).at(-1)!, limits).map((paths, i) => ({
    ...gates[i]!,
    settlesAt: likelyThreshold(tallies(paths, thresholdsOf(paths)), scale, limits[i]!),
  }));
}

/** For each limit, the rows that end in one of its answers. Only their last step matters. */
function pathsByLimit(
  examples: readonly Example[],
  profile: Profile,
  limits: readonly AnswerLimit[],
): Path[][] {
  const steps = examples.map((example) => stepOf(example, profile));
  return limits.map((limit) =>
    steps
      .filter(({ answer }) => answer !== null && entryFor(answer, limits) === limit)
      .map((step) => ({ steps: [step], hasFailure: false, hasReference: false })),
  );
}
