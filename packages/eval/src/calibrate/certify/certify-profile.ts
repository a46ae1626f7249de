import type { Profile } from "@credalgraph/core";
import type { Example } from "../examples.ts";
import { certify, type Target } from "./certify.ts";
import { pathsOf, type Tally, tallies, thresholdsOf } from "./thresholds.ts";

/** The labelled rows, divided before any was read. */
export interface Split {
  toFit: Example[];
  toCertify: Example[];
}

/**
 * Finds the lowest `minLower` at which a profile, fitted without `toCertify`, keeps the promise. One
 * threshold drives all the stages of a cascade, so one sequence of tests covers the whole policy.
 */
export function certifyProfile(
  fitted: Profile,
  { toFit, toCertify }: Split,
  target: Target,
): { certified?: { profile: Profile; tally: Tally }; heldOut: Tally[] } {
  // The lower probability already falls as the credal set widens, so it alone decides.
  const open = { ...fitted, gate: { ...fitted.gate, maxMmi: 1 } };
  const paths = pathsOf(toFit, open);
  const thresholds = thresholdsOf(paths);
  const heldOut = tallies(pathsOf(toCertify, open), thresholds);
  const scale = toCertify.length / toFit.length;
  const tally = certify({ fitted: tallies(paths, thresholds), heldOut, scale }, target);
  if (!tally) return { heldOut };
  const profile = { ...withMinLower(open, tally.minLower), certificate: target };
  return { certified: { profile, tally }, heldOut };
}

/** The gate's own limit would bind a reference member too, whose answer is always taken. */
export function withMinLower(profile: Profile, minLower: number): Profile {
  const { gate, cascade } = profile;
  if (!cascade?.reference) return { ...profile, gate: { ...gate, minLower } };
  const reference = { ...cascade.reference, minLower };
  return { ...profile, gate: { ...gate, minLower: 0 }, cascade: { ...cascade, reference } };
}
