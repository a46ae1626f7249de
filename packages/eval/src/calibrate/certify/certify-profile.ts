import type { Profile } from "@credalgraph/core";
import { largest, sum } from "@credalgraph/core/helpers";
import { type CertificateTerms, stageProfiles } from "@credalgraph/core/internal";
import { inGroups } from "../../risks/groups.ts";
import { type Risk, risksOf } from "../../risks/risk.ts";
import { answersOf, type Example } from "../examples.ts";
import type { Split } from "../split.ts";
import { certify, type Forecast, type Limit, likelyThreshold } from "./certify.ts";
import { type Path, pathsOf } from "./paths.ts";
import { type Tally, talliesAt, thresholdsOf, weakestTallies } from "./thresholds.ts";

/** The risks that one threshold answers for, with their share of the confidence. */
type SharedLimit = Limit & { risks: Risk[] };

export interface TestedLimit extends SharedLimit {
  heldOut: Tally[];
  /** Of the first risk, at the certified threshold. Undefined if there is none. */
  tally: Tally | undefined;
}

/**
 * Finds the lowest thresholds at which a profile, fitted without `toCertify`, keeps every risk within
 * its limit. One threshold drives all the stages of a cascade, so its test covers the whole policy.
 * If the forecast for a single limit is `known`, the rows to fit on need not be decided again.
 */
export function certifyProfile(
  fitted: Profile,
  split: Split,
  target: CertificateTerms,
  known?: Forecast,
) {
  const { toFit, toCertify } = split;
  const limits = shareConfidence(target, toFit);
  const uncapped = gatedOnLowerAlone(fitted, target.tolerance);
  const open = target.byAnswer ? withOpenGates(uncapped, split, limits) : uncapped;
  // Where answers have their own gates, `settlesAt` fixes the last stage, whatever the thresholds.
  const withoutReference = open.cascade && { cascade: { stages: open.cascade.stages } };
  const stages = target.byAnswer ? [{ ...open, ...withoutReference }] : stageProfiles(open);
  const [seen, unseen] = [
    known ? [] : pathsOf(toFit, open, stages),
    pathsOf(toCertify, open, stages),
  ];

  const tested = limits.map((limit): TestedLimit => {
    const forecast = known ?? forecastOn(seen, limit.risks, split);
    const thresholds = forecast.fitted.map(({ minLower }) => minLower);
    const heldOut = weakestTallies(unseen, thresholds, limit.risks);
    const passed = certify({ ...forecast, heldOut }, limit);
    const tally = passed && talliesAt([passed.minLower], unseen, limit.risks[0]!)[0];
    return { ...limit, heldOut, tally };
  });
  const tallies = tested.flatMap(({ tally }) => tally ?? []);
  const total = (count: keyof Tally) => sum(tallies.map((tally) => tally[count]));
  const heldOut = { accepted: total("accepted"), errors: total("errors") };
  const rows = total("acceptedRows");
  const outcome = { limits: tested, heldOut, rows, share: rows / toCertify.length };
  if (tallies.length === 0) return { ...outcome, profile: null };

  const profile = target.byAnswer
    ? withAnswersCertified(open, tested, target)
    : { ...withMinLower(open, tallies[0]!.minLower), certificate: target };
  // An earlier release would lend a certificate on documents to single questions.
  if (target.schemaId || target.groupBy) profile.version = 2;
  return { ...outcome, profile };
}

export function forecastOn(paths: readonly Path[], risks: Risk[], split: Split): Forecast {
  const fitted = weakestTallies(paths, thresholdsOf(paths, risks), risks);
  const growth = inGroups(split.toCertify).length / inGroups(split.toFit).length;
  return { fitted, growth, isBlind: !split.fitsOnLabels };
}

/**
 * Each answer with a limit has a threshold and a test of its own. The chance of a false certificate
 * is shared evenly among them, so that all hold together (the union bound).
 */
function shareConfidence(target: CertificateTerms, toFit: readonly Example[]): SharedLimit[] {
  const offered = toFit.flatMap(answersOf);
  const all = risksOf(target).filter((risk) => risk.answer !== null || offered.some(risk.covers));
  const answers = [...new Set(all.map(({ answer }) => answer))];
  const confidence =
    answers.length > 1 ? 1 - (1 - target.confidence) / answers.length : target.confidence;
  return answers.map((answer) => {
    const risks = all.filter((risk) => risk.answer === answer);
    return { ...target, answer, maxError: risks[0]!.maxError, confidence, risks };
  });
}

/** Gates that accept any leader. A cascade stops by the thresholds that its last stage forecasts. */
function withOpenGates(fitted: Profile, split: Split, limits: readonly SharedLimit[]): Profile {
  const paths = fitted.cascade && pathsOf(split.toFit, fitted, stageProfiles(fitted).slice(-1));
  const answerGates = limits.flatMap((limit) => {
    const gates = answersAt(limit).map((answer) => ({ answer, minLower: 0 }));
    if (!paths) return gates;
    const settlesAt = likelyThreshold(forecastOn(paths, limit.risks, split), limit);
    return gates.map((gate) => ({ ...gate, settlesAt }));
  });
  return { ...withMinLower(fitted, 0), version: 2, answerGates };
}

/** The certificate names only what was certified, since the pool accepts no other answer. */
function withAnswersCertified(
  open: Profile,
  tested: readonly TestedLimit[],
  { otherAnswers, ...target }: CertificateTerms,
): Profile {
  const passed = tested.filter(({ tally }) => tally);
  const named = passed.filter(({ answer }) => answer !== null);
  const minLowerOf = (answer: string | null) =>
    passed.find((limit) => answersAt(limit).includes(answer))?.tally?.minLower ?? null;
  return {
    ...open,
    answerGates: open.answerGates!.map((gate) => ({ ...gate, minLower: minLowerOf(gate.answer) })),
    certificate: {
      ...target,
      maxError: largest(passed.map(({ maxError }) => maxError)),
      byAnswer: Object.fromEntries(named.map(({ answer, maxError }) => [answer, maxError])),
      ...(named.length < passed.length && { otherAnswers }),
    },
  };
}

/** The answers that are accepted at a limit's threshold. */
function answersAt({ answer = null, risks }: SharedLimit): (string | null)[] {
  return [answer, ...(risks[0]!.alongWith ?? [])];
}

/** The lower probability already falls as the credal set widens, so it alone decides. */
export function gatedOnLowerAlone(profile: Profile, tolerance: number | undefined): Profile {
  return withTolerance({ ...profile, gate: { ...profile.gate, maxMmi: 1 } }, tolerance);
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
