import type { Verdict } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { amount } from "@credalgraph/core/internal";
import { table } from "../../terminal/table.ts";

/** A line for each action, with the least and the most that it can be expected to cost. */
export function showCosts({ expectedCosts }: Verdict): string[] {
  if (!expectedCosts) return [];
  const rows = expectedCosts.map(({ answer, lower, upper }) => [
    answer === null ? "Abstain" : `Answer ${quote(answer)}`,
    amount(lower),
    amount(upper),
  ]);
  return [table(["Expected cost", "From", "Up to"], rows)];
}
