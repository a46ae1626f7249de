import type { Profile } from "@credalgraph/core";
import { smallest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { withLabels } from "@credalgraph/runs";
import type { Rows } from "@credalgraph/runs/internal";
import { parseRows } from "@credalgraph/runs/internal";
import { risksOf } from "../risks/risk.ts";
import { fitCascade } from "./cascade/fit-cascade.ts";
import { measureCascade } from "./cascade/measure.ts";
import {
  type AnswerResult,
  jointShortfall,
  neverAccepted,
  resultOf,
} from "./certify/answer-results.ts";
import { certifyProfile, type Split, withTolerance } from "./certify/certify-profile.ts";
import { type Shortfall, shortfall } from "./certify/shortfall.ts";
import type { Tally } from "./certify/thresholds.ts";
import { checkAnswers, checkLevels } from "./check-candidates.ts";
import { suspectedCopies } from "./copies.ts";
import { type Example, type Examples, readExamples } from "./examples.ts";
import { fitProfile, LARGE_RUN_SHARE, labelsFor, rowsToFit } from "./fit-profile.ts";
import { learnScope } from "./learn-scope.ts";
import { type CalibrateOptions, type CascadeOptions, resolveOptions } from "./options.ts";
import { markOf, servedModelsOf } from "./seen.ts";
import { asOnlyLook, certifySequentially } from "./sequential.ts";
import { withUsualReports } from "./usual-reports.ts";

/** Checking `profile` narrows `shortfall`. Being unable to certify is a value, not an exception. */
export type Calibration = {
  /** `repeated` rows ask a question that another row already stands for. */
  rows: { fitted: number; heldOut: number; repeated: number; unlabelled: number };
  warnings: string[];
  /** Only where `maxError` names answers. */
  answers?: AnswerResult[];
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
 * the fit, and finds on them the lowest `minLower` whose error it can certify. With `cascade` it
 * also learns whom to ask first, and when to ask nobody else.
 *
 * @example
 * const { profile, shortfall } = await calibrate(readRun("run.jsonl"), { maxError: 0.05 });
 */
export async function calibrate(rows: Rows, options: CalibrateOptions = {}): Promise<Calibration> {
  const { terms, maxMembers, cascade, tolerance } = resolveOptions(options);
  const reference = terms?.reference;
  const { labels: labelsFile, encoding } = options;
  const labelled =
    labelsFile === undefined ? parseRows(rows) : withLabels(rows, labelsFile, { encoding });
  const run = await readExamples(labelled, {
    reference,
    keepsSpare: cascade !== undefined,
    certifies: terms !== undefined,
  });
  const schemaId = kindOf(run.examples[0]!).scope(run.examples[0]!);
  const target = terms && { ...terms, ...(schemaId && { schemaId }) };
  run.warnings.push(...checkLevels(run.examples, tolerance), ...checkAnswers(run.examples, target));
  if (!target) return withUsualReports(fitOnly(run, maxMembers, tolerance), run);
  const once = (sample: Examples, goal: CertificateTerms) =>
    fitAndCertify(sample, goal, maxMembers, cascade);
  const calibration =
    labelsFile === undefined
      ? asOnlyLook(once(run, target), target)
      : await certifySequentially(run, target, labelsFile, once);
  return withUsualReports(calibration, run);
}

function fitOnly(run: Examples, maxMembers: number, tolerance: number | undefined): Calibration {
  const { profile, warnings } = fitProfile(run, maxMembers);
  return {
    profile: noteRowsUsed(withTolerance(profile, tolerance), run.examples, []),
    heldOut: null,
    shortfall: null,
    ...summariseRows(run, { toFit: run.examples, toCertify: [] }, warnings),
  };
}

function fitAndCertify(
  run: Examples,
  target: CertificateTerms,
  maxMembers: number,
  cascade: CascadeOptions | undefined,
): Calibration {
  const labels = run.examples.length;
  const share = LARGE_RUN_SHARE[cascade ? "cascade" : "plain"];
  // Skips are divided like any row, so that the held-out rows hold their fair share.
  const cut = rowsToFit(labels, share);
  const toFit = run.examples.slice(0, cut).filter(({ isSkip }) => !isSkip);
  const split = { toFit, toCertify: run.examples.slice(cut) };
  const heldOutRows = split.toCertify.length;
  const evidence = { labels, heldOutRows, labelsFor: (rows: number) => labelsFor(rows, share) };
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

  const seen = { ...run, examples: toFit };
  // Members that suffice for the strictest limit suffice for the rest.
  const maxError = smallest(risksOf(target).map((risk) => risk.maxError));
  const staged =
    cascade && fitCascade(seen, { ...cascade, target: { ...target, maxError }, heldOutRows });
  const fitted = staged ?? fitProfile(seen, maxMembers);
  const { certified, tested } = certifyProfile(fitted.profile, split, target);
  const answers = target.byAnswer && tested.map((limit) => resultOf(limit, evidence));
  if (!certified) return refusal(tested[0]!.heldOut, fitted.warnings, answers);

  const measured = staged && measureCascade(certified, staged, split, target);
  const { accepted, errors } = certified.tally;
  return {
    profile: noteRowsUsed((measured ?? certified).profile, toFit, split.toCertify),
    heldOut: { accepted, errors },
    shortfall: null,
    ...summariseRows(run, split, [
      ...fitted.warnings,
      ...(measured?.warnings ?? []),
      ...neverAccepted(answers ?? [], target),
    ]),
    ...(answers && { answers }),
  };
}

function noteRowsUsed(profile: Profile, fitted: Example[], certified: Example[]): Profile {
  const marks = (examples: Example[]) =>
    examples.map((example) => markOf(example, profile.members, example.asked)).join("");
  const served = servedModelsOf([...fitted, ...certified], profile.members);
  const scope = learnScope(profile, [...fitted, ...certified]);
  return {
    ...profile,
    ...served,
    ...scope,
    seen: { fitted: marks(fitted), certified: marks(certified) },
  };
}

function summariseRows(run: Examples, { toFit, toCertify }: Split, warnings: string[]) {
  const { examples, repeated, unlabelled } = run;
  return {
    rows: { fitted: toFit.length, heldOut: toCertify.length, repeated, unlabelled },
    warnings: [...run.warnings, ...suspectedCopies(examples), ...warnings],
  };
}
