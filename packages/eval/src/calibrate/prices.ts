import type { Report } from "@credalgraph/core";
import { mean, quote, sum } from "@credalgraph/core/helpers";
import type { Run } from "./examples.ts";

/** How a run names the models that send no bill, unless they are given a price. */
const FREE = /^(function$|local:)/;
/** Without prices: a member that others stand in for must cost more than they do. */
const CALLS_FOR_A_REFERENCE = 10;

/** What it costs to ask a member: `of` gives the average, and `paidFor` that of one report. */
export type Prices = ReturnType<typeof pricesOf>;

/** From what the examples cost, if that is known of every member. Otherwise a call costs 1. */
export function pricesOf({ examples, memberIds, panel, options: { reference } }: Run) {
  const means = new Map<string, number>();
  for (const id of memberIds) {
    const reports = examples.flatMap(({ members }) => members.filter((each) => each.id === id));
    const costs = reports.flatMap(({ usage }) => usage?.cost ?? []);
    const isFree = FREE.test(panel?.members.find((each) => each.id === id)?.model ?? "");
    // One that never reported is left out of the fit.
    const isUnused = reports.every(({ status }) => status !== "ok");
    if (costs.length > 0 || isFree || isUnused) means.set(id, costs.length > 0 ? mean(costs) : 0);
  }
  const unpriced = memberIds.find((id) => !means.has(id));
  const isAnyPriced = sum([...means.values()]) > 0;
  if (isAnyPriced && unpriced === undefined) {
    const of = (id: string) => means.get(id)!;
    const paidFor = ({ id, usage }: Report) => usage?.cost ?? of(id);
    return { unit: "price" as const, of, paidFor, warnings: [] };
  }

  const of = (id: string): number => (id === reference ? CALLS_FOR_A_REFERENCE : 1);
  const cause = isAnyPriced ? `has no cost for ${quote(unpriced)}` : "has no costs";
  const assumed = reference === undefined ? "" : `, and one to the reference as ${of(reference)}`;
  const warning = `The run ${cause}, so each call counts as 1${assumed}. Give every member a \`price\` before \`batch\`, or a \`cost\` in compact rows; 0 means free.`;
  const warnings = isAnyPriced || reference !== undefined ? [warning] : [];
  return { unit: "calls" as const, of, paidFor: ({ id }: Report) => of(id), warnings };
}
