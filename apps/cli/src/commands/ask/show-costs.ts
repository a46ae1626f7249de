import type { Verdict } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { amount } from "@credalgraph/core/internal";
import { table } from "../../terminal/table.ts";
import { likeliest } from "./bars.ts";

/** A line for each action, with the least and the most that it can be expected to cost. */
export function showCosts(verdict: Verdict): string[] {
  if (!verdict.expectedCosts) return [];
  const drawn = new Set([null, ...likeliest(verdict).bounds.map(({ candidate }) => candidate)]);
  const actions = verdict.expectedCosts.filter(({ answer }) => drawn.has(answer));
  const rows = actions.map(({ answer, lower, upper }) => [
    answer === null ? "Abstain" : `Answer ${quote(answer)}`,
    amount(lower),
    amount(upper),
  ]);
  return [table(["Expected cost", "From", "Up to"], rows)];
}
