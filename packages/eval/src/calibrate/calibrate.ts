import type { Profile } from "@credalgraph/core";
import { type RunRow, withLabels } from "@credalgraph/runs";
import { fitCascade } from "./cascade/fit-cascade.ts";
import { measureCascade } from "./cascade/measure.ts";
import {
  type AnswerResult,
  jointShortfall,
  neverAccepted,
  resultOf,
} from "./certify/answer-results.ts";
import { strictest } from "./certify/by-answer.ts";
import type { Target } from "./certify/certify.ts";
import { certifyDocuments, checkPromisable } from "./certify/certify-documents.ts";
import { certifyProfile, withTolerance } from "./certify/certify-profile.ts";
import { type Shortfall, shortfall } from "./certify/shortfall.ts";
import type { Tally } from "./certify/thresholds.ts";
import { checkAnswers, checkLevels } from "./check-candidates.ts";
import { suspectedCopies } from "./copies.ts";
import { type Example, type Examples, readExamples } from "./examples.ts";
import { fitProfile, LARGE_RUN_SHARE, labelsFor, rowsToFit } from "./fit-profile.ts";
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
export async function calibrate(
  rows: Iterable<RunRow> | AsyncIterable<RunRow>,
  options: CalibrateOptions = {},
): Promise<Calibration> {
  const { target, maxMembers, cascade, tolerance } = resolveOptions(options);
  const reference = target?.reference;
  const { labels: labelsFile } = options;
  const labelled = labelsFile === undefined ? rows : withLabels(rows, labelsFile);
  const run = await readExamples(labelled, { reference, keepsSpare: cascade !== undefined });
  checkPromisable(run.examples, target, tolerance);
  run.warnings.push(...checkLevels(run.examples, tolerance), ...checkAnswers(run.examples, target));
  if (!target) return withUsualReports(fitOnly(run, maxMembers, tolerance), run);
  const once = (sample: Examples, goal: Target) => fitAndCertify(sample, goal, maxMembers, cascade);
  const calibration =
    labelsFile === undefined
      ? asOnlyLook(once(run, target), target)
      : await certifySequentially(run, target, labelsFile, once);
  return withUsualReports(calibration, run);
}

function fitOnly(run: Examples, maxMembers: number, tolerance: number | undefined): Calibration {
  const { profile, warnings } = fitProfile(run, maxMembers);
  return {
    profile: remembering(withTolerance(profile, tolerance), run.examples, []),
    heldOut: null,
    shortfall: null,
    ...account(run, run.examples.length, warnings),
  };
}

function fitAndCertify(
  run: Examples,
  target: Target,
  maxMembers: number,
  cascade: CascadeOptions | undefined,
): Calibration {
  const labels = run.examples.length;
  const share = LARGE_RUN_SHARE[cascade ? "cascade" : "plain"];
  const toFit = run.examples.slice(0, rowsToFit(labels, share));
  const split = { toFit, toCertify: run.examples.slice(toFit.length) };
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
    ...account(run, toFit.length, warnings),
    ...(answers && { answers }),
  });
  if (heldOutRows === 0) return refusal([], []);

  const seen = { ...run, examples: toFit };
  const staged =
    cascade && fitCascade(seen, { ...cascade, target: strictest(target), heldOutRows });
  const fitted = staged ?? fitProfile(seen, maxMembers);
  const certifyOn = toFit[0]!.schema ? certifyDocuments : certifyProfile;
  const { certified, heldOut, answers: tested } = certifyOn(fitted.profile, split, target);
  const answers = tested?.map((answer) => resultOf(answer, evidence));
  if (!certified) return refusal(heldOut, fitted.warnings, answers);

  const measured = staged && measureCascade(certified, staged, split, target);
  const { accepted, errors } = certified.tally;
  return {
    profile: remembering((measured ?? certified).profile, toFit, split.toCertify),
    heldOut: { accepted, errors },
    shortfall: null,
    ...account(run, toFit.length, [
      ...fitted.warnings,
      ...(measured?.warnings ?? []),
      ...neverAccepted(answers ?? []),
    ]),
    ...(answers && { answers }),
  };
}

function remembering(profile: Profile, fitted: Example[], certified: Example[]): Profile {
  const marks = (examples: Example[]) =>
    examples.map((example) => markOf(example, profile.members, example.asked)).join("");
  const served = servedModelsOf([...fitted, ...certified], profile.members);
  return { ...profile, ...served, seen: { fitted: marks(fitted), certified: marks(certified) } };
}

function account(run: Examples, fitted: number, warnings: string[]) {
  const { examples, repeated, unlabelled } = run;
  return {
    rows: { fitted, heldOut: examples.length - fitted, repeated, unlabelled },
    warnings: [...run.warnings, ...suspectedCopies(examples), ...warnings],
  };
}
