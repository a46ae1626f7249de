import type { Usage } from "@credalgraph/core";
import { groupBy } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";

/**
 * What each method takes for one question, on average. Give one record for each method and question.
 *
 * @example
 * costPerMethod([{ method: "vanilla", usage: first.usage }, { method: "vanilla", usage: second.usage }]);
 * // { vanilla: { calls: 2, inputTokens: 310, outputTokens: 18, cost: 0.0001 } }
 */
export function costPerMethod(
  records: Iterable<{ method: string; usage: Usage }>,
): Record<string, Usage> {
  const costs = [...groupBy(records, ({ method }) => method)].map(([method, own]) => {
    const { calls, inputTokens, outputTokens, cost } = totalUsage(own.map(({ usage }) => usage));
    const each = {
      calls: calls / own.length,
      inputTokens: inputTokens / own.length,
      outputTokens: outputTokens / own.length,
      cost: cost === null ? null : cost / own.length,
    };
    return [method, each];
  });
  return Object.fromEntries(costs);
}
