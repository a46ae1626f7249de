import type { Profile } from "@credalgraph/core";
import { printable, sum } from "@credalgraph/core/helpers";
import { askingOrder } from "@credalgraph/core/internal";
import type { Calibration } from "@credalgraph/eval";
import { counted, decimal, percent, whole } from "@credalgraph/eval/format";
import { answerName, costTable, promiseOf, weightOf } from "@credalgraph/eval/internal";
import { lines, paragraphs } from "../../terminal/output.ts";
import { table } from "../../terminal/table.ts";

type Calibrated = Calibration & { shortfall: null };

export function describeCalibration(calibration: Calibration): string {
  const { profile, rows } = calibration;
  const reference = profile?.cascade?.reference?.member;
  const unchecked = reference ? `on which ${printable(reference)} failed` : "with no right answer";
  const leftOut = lines([
    rows.repeated > 0 &&
      `Left out: ${counted(rows.repeated, "row")} whose question or id came up before.`,
    rows.unlabelled > 0 && `Left out: ${counted(rows.unlabelled, "row")} ${unchecked}.`,
  ]);
  if (!profile) return lines([calibration.shortfall.message, leftOut]);
  if (profile.method) return lines([describeGate(calibration), leftOut]);
  const fitted = `Fitted on ${counted(rows.fitted, "row")}${howFitted(profile)}.`;
  const weights = profile.members.map((id) => [id, decimal(weightOf(profile, id), 2)]);
  return paragraphs([
    lines([describeGate(calibration), fitted, leftOut]),
    profile.cascade
      ? describeCascade(profile)
      : table({ columns: ["Member to ask", "Weight"], rows: weights }),
  ]);
}

function howFitted({ cascade, uncalibrated, pool }: Profile): string {
  if (cascade?.reference) return ", with no label";
  if (uncalibrated) {
    return " by the members' agreement, with no label. The profile's numbers rank questions, and are not probabilities";
  }
  return pool.labels ? `, with a bias for each of ${counted(pool.labels.length, "label")}` : "";
}

function describeGate({ profile, heldOut, rows, groups, answers }: Calibrated): string {
  const { certificate, gate, coverage, cascade } = profile;
  if (!certificate || !heldOut) {
    return coverage === undefined
      ? "Not certified: add --max-error for a promise."
      : `At minLower ${gate.minLower} the gate accepts the surest ${percent(coverage)} of the run. No error rate is promised: for that, label some rows and give --max-error.`;
  }
  const certified = `Certified: ${promiseOf(certificate)}.`;
  const [tested, unit] = [(groups ?? rows).heldOut, groups ? "held-out group" : "held-out row"];
  if (cascade?.reference) {
    // Nothing here may read as a claim about right answers.
    const [reference, { accepted, errors }] = [printable(cascade.reference.member), heldOut];
    return `${certified}\nIt differed from ${reference} on ${whole(errors)} of ${counted(accepted, unit)} (${percent(errors / accepted)}). Wherever ${reference} is wrong, the cascade is likely to be wrong too.`;
  }
  const acceptedAt = (minLower: number, { accepted, errors }: typeof heldOut, as = "") =>
    `At minLower ${minLower} the gate accepted ${as}${whole(accepted)} of ${counted(tested, unit)} (${percent(accepted / tested)}), and ${percent(errors / accepted)} of those were wrong.`;
  const byAnswer = answers?.map((result) =>
    result.heldOut
      ? acceptedAt(result.minLower, result.heldOut, `${answerName(result.answer)} on `)
      : `Never accepted: ${answerName(result.answer)}. ${result.shortfall.message}`,
  );
  return lines([
    certified,
    ...(byAnswer ?? [acceptedAt(gate.minLower, heldOut)]),
    heldOut.rows !== undefined &&
      `In all it accepted ${whole(heldOut.rows)} of their ${counted(rows.heldOut, "row")} (${percent(heldOut.rows / rows.heldOut)}).`,
  ]);
}

/** A cascade's stages, and what it costs beside the other ways to keep its promise. */
function describeCascade(profile: Profile): string {
  const stages = askingOrder(profile);
  const rows = stages.map(({ members, reach }, i) => [
    `${i + 1}. ${members.join(", ")}`,
    percent(reach),
  ]);
  const { options, unit } = profile.comparison!;
  const [cascade, rival] = options;
  const bestAlone = options.slice(2).sort((a, b) => b.coverage - a.coverage || a.cost - b.cost);
  const costs = costTable({ unit, options: [cascade!, rival!, ...bestAlone.slice(0, 1)] });
  const bill =
    rival!.kind === "panel" ? "the whole panel's bill" : `the bill of ${printable(rival!.name)}`;
  const counting = unit === "calls" ? ", counting calls for want of prices" : "";
  const waits = decimal(sum(stages.map(({ reach }) => reach)), 1);
  return paragraphs([
    table({ columns: ["Stage", "Questions that reach it"], rows }),
    table(costs),
    `The cascade costs ${percent(cascade!.cost / rival!.cost)} of ${bill}${counting}. A question waits for ${waits} stages on average; --max-stages limits that.`,
  ]);
}
