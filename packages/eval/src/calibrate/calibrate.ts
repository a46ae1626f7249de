import type { Profile } from "@credalgraph/core";
import { smallest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { withLabels } from "@credalgraph/runs";
import type { Rows } from "@credalgraph/runs/internal";
import { BY_GROUP, NO_GROUPS, parseRows } from "@credalgraph/runs/internal";
import { inGroups } from "../risks/groups.ts";
import { risksOf } from "../risks/risk.ts";
import { selectRows } from "../select-rows.ts";
import { withBestProfile } from "./cascade/best.ts";
import { fitCascade } from "./cascade/fit-cascade.ts";
import { measureCascade } from "./cascade/measure.ts";
import {
  type AnswerResult,
  jointShortfall,
  neverAccepted,
  resultOf,
} from "./certify/answer-results.ts";
import { blindShare } from "./certify/certify.ts";
import { certifyProfile, withTolerance } from "./certify/certify-profile.ts";
import { type Shortfall, shortfall } from "./certify/shortfall.ts";
import type { Tally } from "./certify/thresholds.ts";
import { checkAnswers, checkLevels } from "./check-candidates.ts";
import { suspectedCopies } from "./copies.ts";
import { fitToCoverage } from "./coverage.ts";
import { cannotCalibrate, type Example, type Examples, readExamples } from "./examples.ts";
import { fitProfile } from "./fit-profile.ts";
import { learnScope } from "./learn-scope.ts";
import type { ResolvedOptions } from "./options.ts";
import { type CalibrateOptions, type CascadeOptions, resolveOptions } from "./options.ts";
import { markOf, servedModelsOf } from "./seen.ts";
import { asOnlyLook, certifySequentially } from "./sequential.ts";
import type { Split } from "./split.ts";
import { LARGE_RUN_SHARE, labelsToTest, splitRows } from "./split.ts";
import { fittedBefore } from "./tested-labels.ts";
import { withUsualReports } from "./usual-reports.ts";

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
  const resolved = resolveOptions(options);
  const { terms, maxMembers, cascade, tolerance, coverage } = resolved;
  const reference = terms?.reference;
  const { labels: labelsFile, encoding } = options;
  const labelled =
    labelsFile === undefined ? parseRows(rows) : withLabels(rows, labelsFile, { encoding });
  // Only a test needs its rows to be independent.
  const groupBy = terms ? options.groupBy : NO_GROUPS;
  const run = await readExamples(selectRows(labelled, { panel: options.panel, groupBy }), {
    doubtsThreads: groupBy === undefined,
    reference,
    keepsSpare: cascade !== undefined,
    ignoresLabels: coverage !== undefined,
    certifies: terms !== undefined,
    pinned: labelsFile === undefined ? undefined : new Set(fittedBefore(labelsFile)),
  });
  const schemaId = kindOf(run.examples[0]!).scope(run.examples[0]!);
  const target = terms && {
    ...terms,
    ...(schemaId && { schemaId }),
    ...(run.hasGroups && { groupBy: groupBy ?? BY_GROUP }),
  };
  run.warnings.push(...checkLevels(run.examples, tolerance), ...checkAnswers(run.examples, target));
  checkCanPool(run, resolved);
  if (!target) return withUsualReports(fitOnly(run, resolved), run);
  const once = (sample: Examples, goal: CertificateTerms) =>
    fitAndCertify(sample, goal, maxMembers, cascade);
  const calibration =
    labelsFile === undefined
      ? asOnlyLook(once(run, target), target)
      : await certifySequentially(run, target, labelsFile, once);
  return withUsualReports(calibration, run);
}

function checkCanPool(
  { method, memberIds }: Examples,
  { terms, coverage, cascade, maxMembers }: ResolvedOptions,
): void {
  if (!method || ((terms || coverage) && !cascade && maxMembers >= memberIds.length)) return;
  throw cannotCalibrate(
    `The run holds the method "${method}", so its members cannot be weighed and only a threshold can be set. Give --max-error or --coverage, without --cascade, --reference or --max-members.`,
  );
}

function fitOnly(run: Examples, options: ResolvedOptions): Calibration {
  const { maxMembers, tolerance, coverage } = options;
  const split = { toFit: run.examples, toCertify: [], fitsOnLabels: !coverage };
  const { profile, warnings } = coverage
    ? fitToCoverage(run, coverage, options)
    : fitProfile({ ...run, ...split }, maxMembers);
  return {
    profile: noteRowsUsed(withTolerance(profile, tolerance), split),
    heldOut: null,
    shortfall: null,
    ...summariseRows(run, split, warnings),
  };
}

function fitAndCertify(
  run: Examples,
  target: CertificateTerms,
  maxMembers: number,
  cascade: CascadeOptions | undefined,
): Calibration {
  const labels = inGroups(run.examples).length;
  const share = LARGE_RUN_SHARE[cascade ? "cascade" : "plain"];
  const split = splitRows(run, target, share);
  const { toFit, fitsOnLabels } = split;
  const heldOutRows = inGroups(split.toCertify).length;
  const unlabelled = inGroups(run.spare).length;
  const evidence = {
    labels,
    heldOutRows,
    labelsFor: (rows: number) => labelsToTest(rows, unlabelled, target, share),
  };
  const refusal = (
    heldOut: Tally[],
    warnings: string[],
    answers?: AnswerResult[],
  ): Calibration => ({
    profile: null,
    heldOut: null,
    shortfall: answers ? jointShortfall(answers) : shortfall({ ...evidence, heldOut }, target),
    ...summariseRows(run, split, warnings),
    ...(answers && { answers }),
  });
  if (heldOutRows === 0) return refusal([], []);

  const seen = { ...run, examples: toFit, spare: fitsOnLabels ? run.spare : [], fitsOnLabels };
  // Members that suffice for the strictest limit suffice for the rest.
  const maxError = smallest(risksOf(target).map((risk) => risk.maxError));
  const strictest = { ...target, maxError };
  // A group's rows share its limit, though less than evenly, since their errors cluster.
  const onRows = maxError / Math.sqrt(split.toCertify.length / heldOutRows);
  const aim = fitsOnLabels
    ? { target: { ...target, maxError: onRows }, heldOutRows: split.toCertify.length }
    : { coverage: Math.max(0.5, blindShare(heldOutRows, strictest)) };
  const staged =
    cascade && withBestProfile(fitCascade(seen, { ...cascade, ...target, aim }), split, strictest);
  const fitted = staged ?? fitProfile(seen, maxMembers);
  const { certified, tested } = certifyProfile(fitted.profile, split, target);
  const answers = target.byAnswer && tested.map((limit) => resultOf(limit, evidence));
  if (!certified) return refusal(tested[0]!.heldOut, fitted.warnings, answers);

  const coverageOf = (profile: Profile) => {
    const own =
      profile === certified.profile ? certified : certifyProfile(profile, split, target).certified;
    return (own?.tally.rows ?? 0) / split.toCertify.length;
  };
  const measured = staged && measureCascade(certified.profile, staged, split.toCertify, coverageOf);
  const { accepted, errors, rows } = certified.tally;
  return {
    profile: noteRowsUsed((measured ?? certified).profile, split),
    heldOut: { accepted, errors, ...(run.hasGroups && { rows }) },
    shortfall: null,
    ...summariseRows(run, split, [
      ...fitted.warnings,
      ...(measured?.warnings ?? []),
      ...neverAccepted(answers ?? [], target),
    ]),
    ...(answers && { answers }),
  };
}

function noteRowsUsed(
  profile: Profile,
  { toFit: fitted, toCertify: certified, fitsOnLabels }: Split,
): Profile {
  const marks = (examples: Example[]) =>
    examples.map((example) => markOf(example, profile.members, example.asked)).join("");
  // Rows that no label stands behind must not widen what a certificate covers.
  const rows = profile.certificate && !fitsOnLabels ? certified : [...fitted, ...certified];
  const served = servedModelsOf(rows, profile.members);
  // A row whose label was never read may still judge the profile.
  return {
    ...profile,
    ...served,
    ...learnScope(profile, rows),
    seen: { fitted: fitsOnLabels ? marks(fitted) : "", certified: marks(certified) },
  };
}

function summariseRows(run: Examples, { toFit, toCertify }: Split, warnings: string[]) {
  const { examples, spare, repeated } = run;
  const unlabelled = run.unlabelled - (toFit[0] === spare[0] ? toFit.length : 0);
  return {
    rows: { fitted: toFit.length, heldOut: toCertify.length, repeated, unlabelled },
    ...(run.hasGroups && {
      groups: { fitted: inGroups(toFit).length, heldOut: inGroups(toCertify).length },
    }),
    warnings: [...run.warnings, ...suspectedCopies(examples), ...warnings],
  };
}
