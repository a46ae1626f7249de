import type { Profile } from "@credalgraph/core";
import { smallest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import type { Rows } from "@credalgraph/runs/internal";
import { inGroups } from "../risks/groups.ts";
import { risksOf } from "../risks/risk.ts";
import { withBestProfile } from "./cascade/best.ts";
import { fitCascade } from "./cascade/fit-cascade.ts";
import { measureCascade } from "./cascade/measure.ts";
import { type AnswerResult, explainLimits } from "./certify/answer-results.ts";
import { blindShare } from "./certify/certify.ts";
import { certifyProfile, withTolerance } from "./certify/certify-profile.ts";
import { type Shortfall, shortfall } from "./certify/shortfall.ts";
import { checkOptionsSuit } from "./check-options.ts";
import { suspectedCopies } from "./copies.ts";
import { fitToCoverage } from "./coverage.ts";
import type { Example, Run } from "./examples.ts";
import { fitProfile } from "./fit-profile.ts";
import { learnScope } from "./learn-scope.ts";
import { type CalibrateOptions, resolveOptions } from "./options.ts";
import { readExamples } from "./read-examples.ts";
import { markOf } from "./seen.ts";
import { asOnlyLook, certifySequentially } from "./sequential.ts";
import { modelsByMember, warnOfMix, withUsualModels } from "./served-models.ts";
import { countTrials, type Split, splitRows } from "./split.ts";
import { usualReportsOf } from "./usual-reports.ts";

/** Checking `profile` narrows `shortfall`. Being unable to certify is a value, not an exception. */
export type Calibration = {
  /** `repeated` rows ask a question that another row already stands for. */
  rows: { fitted: number; heldOut: number; repeated: number; unlabelled: number };
  /** Only if the certificate counts groups. `heldOut`, `answers` and `shortfall` then do too. */
  groups?: { fitted: number; heldOut: number };
  warnings: string[];
  /** Only where `maxError` names answers. */
  answers?: AnswerResult[];
} & (
  | {
      profile: Profile;
      /** What the certified gate did on the held-out rows, and in groups how many `rows` it accepted. Null without `maxError`. */
      heldOut: { accepted: number; errors: number; rows?: number } | null;
      shortfall: null;
    }
  | { profile: null; heldOut: null; shortfall: Shortfall }
);

/**
 * Learns from labelled rows how far to trust each member. With `maxError` it holds most rows out of
 * the fit, and finds on them the lowest `minLower` whose error it can certify. With `coverage` it
 * needs no label. With `cascade` it also learns whom to ask first, and when to ask nobody else.
 *
 * @example
 * const { profile, shortfall } = await calibrate(readRun("run.jsonl"), { maxError: 0.05 });
 */
export async function calibrate(rows: Rows, options: CalibrateOptions = {}): Promise<Calibration> {
  const run = await readExamples(rows, resolveOptions(options));
  run.warnings.push(...checkOptionsSuit(run));
  const calibration = calibrateRun(run);
  const { profile } = calibration;
  if (profile) profile.usualReports = usualReportsOf(profile, run);
  return calibration;
}

function calibrateRun(run: Run): Calibration {
  const { target, options } = run;
  if (!target) return fitOnly(run);
  if (options.labels === undefined) return asOnlyLook(fitAndCertify(run, target), target);
  return certifySequentially(run, target, options.labels, fitAndCertify);
}

function fitOnly(run: Run): Calibration {
  const { tolerance, coverage } = run.options;
  const split = { toFit: run.examples, toCertify: [], fitsOnLabels: !coverage };
  const fitted = coverage ? fitToCoverage(run, coverage) : fitProfile({ ...run, ...split });
  const profile = noteRowsUsed(withTolerance(fitted.profile, tolerance), split);
  return { profile, heldOut: null, shortfall: null, ...summarise(run, split, fitted.warnings) };
}

function fitAndCertify(sample: Run, target: CertificateTerms): Calibration {
  const run = withUsualModels(sample);
  const split = splitRows(run, target);
  const { toFit, toCertify, fitsOnLabels } = split;
  const trials = countTrials(run, split, target);
  const refuse = (why: Shortfall, warnings: string[] = []) => {
    return { profile: null, heldOut: null, shortfall: why, ...summarise(run, split, warnings) };
  };
  if (toCertify.length === 0) return refuse(shortfall({ ...trials, heldOut: [] }, target));

  const fitting = { ...run, examples: toFit, spare: fitsOnLabels ? run.spare : [], fitsOnLabels };
  // Members that suffice for the strictest limit suffice for the rest.
  const maxError = smallest(risksOf(target).map((risk) => risk.maxError));
  const strictest = { ...target, maxError };
  // A group's rows share its limit, though less than evenly, since their errors cluster.
  const onRows = maxError / Math.sqrt(toCertify.length / trials.heldOutRows);
  const aim = fitsOnLabels
    ? { target: { ...target, maxError: onRows }, heldOutRows: toCertify.length }
    : { coverage: Math.max(0.5, blindShare(trials.heldOutRows, strictest)) };
  const staged = run.options.cascade
    ? withBestProfile(fitCascade(fitting, aim), split, strictest)
    : undefined;
  const fitted = staged ?? fitProfile(fitting);

  const certify = (profile: Profile) =>
    certifyProfile(profile, split, target, staged?.forecasts?.get(profile));
  const certified = certify(fitted.profile);
  const { why, uncertified, ...byAnswer } = explainLimits(certified.limits, trials, target);
  if (!certified.profile) return { ...refuse(why!, fitted.warnings), ...byAnswer };

  const { profile, warnings } = staged
    ? measureCascade(certified, staged, toCertify, certify)
    : { profile: certified.profile, warnings: [] };
  return {
    profile: noteRowsUsed(profile, split),
    heldOut: { ...certified.heldOut, ...(target.groupBy && { rows: certified.rows }) },
    shortfall: null,
    ...summarise(run, split, [...fitted.warnings, ...warnings, ...uncertified]),
    ...byAnswer,
  };
}

function noteRowsUsed(profile: Profile, { toFit, toCertify, fitsOnLabels }: Split): Profile {
  // Rows that no label stands behind must not widen what a certificate covers.
  const covered = profile.certificate && !fitsOnLabels ? toCertify : [...toFit, ...toCertify];
  const served = modelsByMember(covered).filter(([id]) => profile.members.includes(id));
  const marks = (rows: Example[]) => rows.map((row) => markOf(row, profile.members)).join("");
  return {
    ...profile,
    ...(served.length > 0 && { servedModels: Object.fromEntries(served) }),
    ...(profile.certificate && { scope: learnScope(profile, covered) }),
    // A row whose label was never read may still judge the profile.
    seen: { fitted: fitsOnLabels ? marks(toFit) : "", certified: marks(toCertify) },
  };
}

function summarise(run: Run, { toFit, toCertify }: Split, warnings: string[]) {
  const { examples, spare, repeated } = run;
  const unlabelled = run.unlabelled - (toFit[0] === spare[0] ? toFit.length : 0);
  return {
    rows: { fitted: toFit.length, heldOut: toCertify.length, repeated, unlabelled },
    ...(run.target?.groupBy && {
      groups: { fitted: inGroups(toFit).length, heldOut: inGroups(toCertify).length },
    }),
    warnings: [...run.warnings, ...warnOfMix(examples), ...suspectedCopies(examples), ...warnings],
  };
}
