import type { Profile } from "@credalgraph/core";
import { largest, sum } from "@credalgraph/core/internal";
import type { Example } from "../examples.ts";
import { certifyAnswers, type TestedAnswer } from "./by-answer.ts";
import { certify, type Target } from "./certify.ts";
import { pathsOf, type Tally, tallies, thresholdsOf } from "./thresholds.ts";

/** The labelled rows, divided before any was read. */
export interface Split {
  toFit: Example[];
  toCertify: Example[];
}

interface Tested {
  certified?: { profile: Profile; tally: Pick<Tally, "accepted" | "errors"> };
  heldOut: Tally[];
  /** In place of `heldOut`, where each answer has a limit of its own. */
  answers?: TestedAnswer[];
}

/**
 * Finds the lowest `minLower` at which a profile, fitted without `toCertify`, keeps the promise. One
 * threshold drives all the stages of a cascade, so one sequence of tests covers the whole policy.
 */
export function certifyProfile(
  fitted: Profile,
  { toFit, toCertify }: Split,
  target: Target,
): Tested {
  // The lower probability already falls as the credal set widens, so it alone decides.
  const open = withTolerance({ ...fitted, gate: { ...fitted.gate, maxMmi: 1 } }, target.tolerance);
  if (target.byAnswer) return promising(certifyAnswers(open, { toFit, toCertify }, target), target);
  const paths = pathsOf(toFit, open);
  const thresholds = thresholdsOf(paths);
  const heldOut = tallies(pathsOf(toCertify, open), thresholds);
  const scale = toCertify.length / toFit.length;
  const tally = certify({ fitted: tallies(paths, thresholds), heldOut, scale }, target);
  if (!tally) return { heldOut };
  const profile = { ...withMinLower(open, tally.minLower), certificate: target };
  return { certified: { profile, tally }, heldOut };
}

/** The certificate names only what was certified, since no other answer is ever accepted. */
function promising(
  { profile, answers }: ReturnType<typeof certifyAnswers>,
  { confidence, tolerance }: Target,
): Tested {
  const passed = answers.filter(({ tally }) => tally);
  if (passed.length === 0) return { heldOut: [], answers };
  const named = passed.filter(({ answer }) => answer !== null);
  const others = passed.find(({ answer }) => answer === null);
  const certificate = {
    maxError: largest(passed.map(({ maxError }) => maxError)),
    confidence,
    ...(tolerance && { tolerance }),
    byAnswer: Object.fromEntries(named.map(({ answer, maxError }) => [answer, maxError])),
    ...(others && { otherAnswers: others.maxError }),
  };
  const total = (count: "accepted" | "errors") => sum(passed.map(({ tally }) => tally![count]));
  const tally = { accepted: total("accepted"), errors: total("errors") };
  return { certified: { profile: { ...profile, certificate }, tally }, heldOut: [], answers };
}

export function withTolerance(profile: Profile, tolerance: number | undefined): Profile {
  return tolerance ? { ...profile, version: 2, tolerance } : profile;
}

/** The gate's own limit would bind a reference member too, whose answer is always taken. */
export function withMinLower(profile: Profile, minLower: number): Profile {
  const { gate, cascade } = profile;
  if (!cascade?.reference) return { ...profile, gate: { ...gate, minLower } };
  const reference = { ...cascade.reference, minLower };
  return { ...profile, gate: { ...gate, minLower: 0 }, cascade: { ...cascade, reference } };
}
