import { printable } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { filterOf } from "@credalgraph/core/kinds";
import type { Effort } from "../evaluate/effort.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { counted, exactPercent, milliseconds, money } from "../format.ts";
import { risksOf } from "../risks/risk.ts";

/** A certificate in words, as the limit of each of its risks. */
export function promiseOf(terms: CertificateTerms): string {
  const { confidence, groupBy, tolerance, reference, schemaId } = terms;
  const fault = reference === undefined ? "error" : `disagreement with ${printable(reference)}`;
  const limits = risksOf(terms).map(
    ({ maxError, counted }) => `${exactPercent(maxError)} ${fault} among ${counted}`,
  );
  const near = tolerance ? `, where an answer within ${tolerance} counts as right` : "";
  return [
    `at most ${new Intl.ListFormat("en-GB").format(limits)}, with ${exactPercent(confidence)} confidence${near}`,
    groupBy &&
      `A group is the rows that share a ${printable(groupBy)}, and is wrong if any such answer in it is`,
    filterOf(schemaId)
      ? "To keep an unsupported claim is an error"
      : schemaId && "A document is wrong if any such answer in it is",
    reference !== undefined && "That is agreement, not accuracy",
  ]
    .filter(Boolean)
    .join(". ");
}

/** Empty if the run records neither usage nor time. */
export function spending({ effort, effortWithProfile, cascade }: Evaluation): string[] {
  const [all, weighted] = [describe(effort), effortWithProfile && describe(effortWithProfile)];
  return [
    all && `The run took ${all}.`,
    weighted && `${cascade ? "The cascade takes" : "The profile's members took"} ${weighted}.`,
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

/** Which rows the figures rest on. */
export function aboutRows({ rows }: Evaluation): string[] {
  return [
    rows.failed > 0 && `A member failed on ${counted(rows.failed, "row")}, which are all counted.`,
    rows.scored > 0 &&
      rows.unlabelled > 0 &&
      `Left out: ${counted(rows.unlabelled, "row")} with no right answer.`,
    rows.fitted > 0 && `Left out: ${counted(rows.fitted, "row")} that the profile was fitted on.`,
    rows.certified > 0 &&
      `Kept: ${counted(rows.certified, "row")} that chose the profile's threshold, so the gate's ${rows.scored > 0 ? "error" : "disagreement"} may be a little low. The certificate allows for that.`,
  ].filter((sentence) => typeof sentence === "string");
}
