import type { CertificateTerms } from "@credalgraph/core/internal";
import { counted, exactPercent, whole } from "../format.ts";
import { inGroups } from "../risks/groups.ts";
import type { Calibration } from "./calibrate.ts";
import type { Run } from "./examples.ts";
import { lookSizeFrom, looksAround } from "./looks.ts";
import { rowsOfLook } from "./tested-labels.ts";

/** Splits, fits and certifies, with a guarantee for one look. */
type OneLook = (run: Run, target: CertificateTerms) => Calibration;

/**
 * Certifies labels that may be added to until they pass, by alpha spending (Lan and DeMets, 1983).
 * Only fixed numbers of labels are ever tested, each on one fixed sample, and their chances of a
 * false certificate add up to the target's. So all hold together, wherever the user stops. As each
 * look has its own share of that chance, it is free to split, fit and choose its thresholds anew.
 */
export function certifySequentially(
  run: Run,
  target: CertificateTerms,
  labelsFile: string,
  once: OneLook,
): Calibration {
  const labels = inGroups(run.examples).length;
  const { reached, next } = looksAround(labels, target);
  const [unit, ofWhat] = target.groupBy ? ["group", " groups"] : ["question", ""];
  const more = `Label ${whole(next.labels - labels)} more${ofWhat} for the ${reached ? "next" : "first"} test, at ${whole(next.labels)}.`;
  const advice = `${more} Each test is strict enough that together they keep ${exactPercent(target.confidence)} confidence, so you may stop at any that passes.`;
  if (!reached) {
    const { repeated, unlabelled, warnings } = run;
    const message = `Cannot certify at most ${exactPercent(target.maxError)} error from ${counted(labels, `labelled ${unit}`)}.\n${advice}`;
    const rows = { fitted: 0, heldOut: 0, repeated, unlabelled };
    const shortfall = { labelsNeeded: next.labels, message };
    return { profile: null, heldOut: null, shortfall, rows, warnings };
  }

  const sample = rowsOfLook(labelsFile, run, reached.labels, target);
  const outcome = once({ ...run, ...sample }, { ...target, confidence: reached.confidence });
  if (!outcome.profile) {
    const { labelsNeeded: forecast, message } = outcome.shortfall;
    const labelsNeeded = forecast && lookSizeFrom(Math.max(forecast, next.labels));
    return {
      ...outcome,
      shortfall: { ...outcome.shortfall, labelsNeeded, message: `${message}\n${advice}` },
    };
  }
  const certificate = { ...outcome.profile.certificate!, confidence: target.confidence };
  const took = `The test took ${whole(reached.labels)} of the ${counted(labels, target.groupBy ? "labelled group" : "label")}. ${more}`;
  const couldImprove = labels > reached.labels || fallsShort(outcome);
  return {
    ...outcome,
    profile: { ...outcome.profile, certificate },
    warnings: couldImprove ? [...outcome.warnings, took] : outcome.warnings,
  };
}

/** Adds to a one-look test's call for more labels that it must not simply be repeated. */
export function asOnlyLook(outcome: Calibration, { reference }: CertificateTerms): Calibration {
  if (!fallsShort(outcome)) return outcome;
  const way =
    reference === undefined
      ? "Start again with `credalgraph label` and --labels, which corrects for testing more than once."
      : "Calibrate once, on a new and larger run.";
  const caution = `This test allows one look: adding rows until it passes voids its confidence. ${way}`;
  if (outcome.profile) return { ...outcome, warnings: [...outcome.warnings, caution] };
  const message = `${outcome.shortfall.message}\n${caution}`;
  return { ...outcome, shortfall: { ...outcome.shortfall, message } };
}

/** Whether anything is uncertified that more labels might help. */
function fallsShort({ shortfall, answers = [] }: Calibration): boolean {
  return Boolean(shortfall?.labelsNeeded) || answers.some((answer) => answer.shortfall);
}
