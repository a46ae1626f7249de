import type { Profile } from "@credalgraph/core";
import { limitsByAnswer } from "../calibrate/certify/promise.ts";
import type { Effort } from "../evaluate/effort.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { counted, exactPercent, milliseconds, money, percent, whole } from "../format.ts";
import { cheapestSentence } from "./mean-costs.ts";

/** What was scored and how it went. The terminal and the page both open with these. */
export function headline(evaluation: Evaluation): string[] {
  const { rows, statuses, systems, certificate, tolerance, meanCosts } = evaluation;
  const { answered, coverage, error } = systems[0]!;
  const wrong = error === null ? "" : `, and ${percent(error)} of those were wrong`;
  const held = [
    [statuses.abstain, "abstained"],
    [statuses.clarify, "needed clarifying"],
    [statuses.unavailable, "unavailable"],
  ] as const;
  const rest = held
    .filter(([count]) => count > 0)
    .map(([count, word]) => `${whole(count)} ${word}`);
  return [
    `The gate accepted ${whole(answered)} of ${counted(rows.scored, "row")} (${percent(coverage)})${wrong}.`,
    rest.length > 0 && `The rest: ${rest.join(", ")}.`,
    tolerance &&
      `An answer within ${tolerance} level${tolerance === 1 ? "" : "s"} of the right one counts as right.`,
    meanCosts && cheapestSentence(meanCosts),
    certificate && `The profile promises ${promiseOf(certificate)}.`,
    rows.failed > 0 && `A member failed on ${counted(rows.failed, "row")}, which are all counted.`,
    rows.unlabelled > 0 && `Left out: ${counted(rows.unlabelled, "row")} with no right answer.`,
    rows.fitted > 0 && `Left out: ${counted(rows.fitted, "row")} that the profile was fitted on.`,
    rows.certified > 0 &&
      `Kept: ${counted(rows.certified, "row")} that chose the profile's threshold, so the gate's error may be a little low. The certificate allows for that.`,
  ].filter((sentence) => typeof sentence === "string");
}

export function promiseOf(certificate: NonNullable<Profile["certificate"]>): string {
  const { maxError, confidence, byAnswer, tolerance } = certificate;
  const limits = byAnswer
    ? limitsByAnswer(certificate)
    : `${exactPercent(maxError)} error among accepted answers`;
  const near = tolerance ? `, where an answer within ${tolerance} counts as right` : "";
  return `at most ${limits}, with ${exactPercent(confidence)} confidence${near}`;
}

/** Empty if the run records neither usage nor time. */
export function spending({ effort, effortWithProfile }: Evaluation): string[] {
  const [all, weighted] = [describe(effort), effortWithProfile && describe(effortWithProfile)];
  return [
    all && `The run took ${all}.`,
    weighted && `The profile's members took ${weighted}.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
}

function describe({ usage, costPerRow, latencyMs }: Effort): string {
  const tokens = usage.inputTokens + usage.outputTokens;
  return [
    usage.calls > 0 && counted(usage.calls, "call"),
    tokens > 0 && counted(tokens, "token"),
    costPerRow !== null &&
      `a cost of ${money(usage.cost!)} (${money(1000 * costPerRow)} for 1,000 rows)`,
    latencyMs &&
      `${milliseconds(latencyMs.median)} a row at the median (95th percentile ${milliseconds(latencyMs.p95)})`,
  ]
    .filter(Boolean)
    .join(", ");
}
