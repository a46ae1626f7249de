import type { Profile } from "@credalgraph/core";
import { printable, sum } from "@credalgraph/core/helpers";
import { askingOrder } from "@credalgraph/core/internal";
import type { Calibration } from "@credalgraph/eval";
import { costTable, counted, decimal, percent, promiseOf, whole } from "@credalgraph/eval/internal";
import { table } from "../../terminal/table.ts";

/** A cascade's stages, and what it costs beside the other ways to keep its promise. */
export function describeCascade(profile: Profile): string {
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
  return [
    table(["Stage", "Questions that reach it"], rows),
    table(costs.columns, costs.rows),
    `The cascade costs ${percent(cascade!.cost / rival!.cost)} of ${bill}${counting}. A question waits for ${waits} stages on average; --max-stages limits that.`,
  ].join("\n\n");
}

/** The whole summary, since nothing in it may read as a claim about right answers. */
export function describeReference({
  profile,
  heldOut,
  rows,
  groups,
}: Calibration & { shortfall: null }): string {
  const reference = printable(profile.cascade!.reference!.member);
  return [
    `Certified: ${promiseOf(profile.certificate!)}.`,
    `It differed from ${reference} on ${whole(heldOut!.errors)} of ${counted(heldOut!.accepted, groups ? "held-out group" : "held-out row")} (${percent(heldOut!.errors / heldOut!.accepted)}). Wherever ${reference} is wrong, the cascade is likely to be wrong too.`,
    `Fitted on ${counted(rows.fitted, "row")}, with no label.`,
    rows.repeated > 0 &&
      `Left out: ${counted(rows.repeated, "row")} whose question or id came up before.`,
    rows.unlabelled > 0 &&
      `Left out: ${counted(rows.unlabelled, "row")} on which ${reference} failed.`,
    `\n${describeCascade(profile)}`,
  ]
    .filter(Boolean)
    .join("\n");
}
