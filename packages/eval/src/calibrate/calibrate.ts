import type { Profile } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import { certify, type Target } from "./certify/certify.ts";
import { type Shortfall, shortfall } from "./certify/shortfall.ts";
import { acceptable, tallies, thresholdsOf } from "./certify/thresholds.ts";
import { type Example, type Examples, readExamples } from "./examples.ts";
import { fitProfile, labelsFor, rowsToFit } from "./fit-profile.ts";
import { type CalibrateOptions, resolveOptions } from "./options.ts";
import { markOf } from "./seen.ts";

/** Checking `profile` narrows `shortfall`. Being unable to certify is a value, not an exception. */
export type Calibration = {
  /** `repeated` rows ask a question that another row already stands for. */
  rows: { fitted: number; heldOut: number; repeated: number; unlabelled: number };
  warnings: string[];
} & (
  | {
      profile: Profile;
      /** What the certified gate did on the held-out rows. Null without `maxError`. */
      heldOut: { accepted: number; errors: number } | null;
      shortfall: null;
    }
  | { profile: null; heldOut: null; shortfall: Shortfall }
);

/**
 * Learns from labelled rows how far to trust each member. With `maxError` it holds most rows out of
 * the fit, and finds on them the lowest `minLower` whose error it can certify.
 *
 * @example
 * const { profile, shortfall } = await calibrate(readRun("run.jsonl"), { maxError: 0.05 });
 */
export async function calibrate(
  rows: Iterable<RunRow> | AsyncIterable<RunRow>,
  options: CalibrateOptions = {},
): Promise<Calibration> {
  const { target, maxMembers } = resolveOptions(options);
  const run = await readExamples(rows);
  if (target) return fitAndCertify(run, maxMembers, target);
  const { profile, warnings } = fitProfile(run, maxMembers);
  return {
    profile: remembering(profile, run.examples, []),
    heldOut: null,
    shortfall: null,
    ...account(run, run.examples.length, warnings),
  };
}

function fitAndCertify(run: Examples, maxMembers: number, target: Target): Calibration {
  const labels = run.examples.length;
  const toFit = run.examples.slice(0, rowsToFit(labels));
  const toCertify = run.examples.slice(toFit.length);
  const evidence = { labels, heldOutRows: toCertify.length, labelsFor };
  if (toCertify.length === 0) {
    const why = shortfall({ ...evidence, heldOut: [] }, target);
    return { profile: null, heldOut: null, shortfall: why, ...account(run, labels, []) };
  }

  const { profile, warnings } = fitProfile({ ...run, examples: toFit }, maxMembers);
  // The lower probability already falls as the refits part, so it alone decides.
  const open = { ...profile, gate: { ...profile.gate, maxMmi: 1 } };
  const fitted = acceptable(toFit, open);
  const thresholds = thresholdsOf(fitted);
  const heldOut = tallies(acceptable(toCertify, open), thresholds);
  const scale = toCertify.length / toFit.length;
  const found = certify({ fitted: tallies(fitted, thresholds), heldOut, scale }, target);

  const counts = account(run, toFit.length, warnings);
  if (!found) {
    const why = shortfall({ ...evidence, heldOut }, target);
    return { profile: null, heldOut: null, shortfall: why, ...counts };
  }
  const { minLower, accepted, errors } = found;
  const certified = { ...open, gate: { ...open.gate, minLower }, certificate: target };
  return {
    profile: remembering(certified, toFit, toCertify),
    heldOut: { accepted, errors },
    shortfall: null,
    ...counts,
  };
}

function remembering(profile: Profile, fitted: Example[], certified: Example[]): Profile {
  const marks = (examples: Example[]) =>
    examples.map((example) => markOf(example, profile.members, example.asked)).join("");
  return { ...profile, seen: { fitted: marks(fitted), certified: marks(certified) } };
}

function account(run: Examples, fitted: number, warnings: string[]) {
  const { examples, repeated, unlabelled } = run;
  return {
    rows: { fitted, heldOut: examples.length - fitted, repeated, unlabelled },
    warnings: [...run.warnings, ...warnings],
  };
}
