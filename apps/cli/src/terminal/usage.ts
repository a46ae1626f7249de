import type { Usage } from "@credalgraph/core";
import { counted, money } from "@credalgraph/eval/internal";

export function describeEstimate({ cost }: Pick<Usage, "cost">, leftOut: string): string {
  if (cost === null) return "Give the members prices to see the cost.";
  return `Estimated cost ${money(cost)}, before ${leftOut}.`;
}

export function describeUsage(usage: Usage): string {
  const { calls, inputTokens, outputTokens, cacheReadTokens, unreportedCalls, cost } = usage;
  const tokens = inputTokens + outputTokens;
  const parts = [counted(calls, "call")];
  if (tokens > 0) parts.push(counted(tokens, "token"));
  if (cacheReadTokens) parts.push(`${cacheReadTokens} of them cached`);
  if (cost !== null) parts.push(`cost ${money(cost)}`);
  if (cost !== null && unreportedCalls) {
    parts.push(`estimated for ${counted(unreportedCalls, "call")} that reported no usage`);
  }
  return parts.join(", ");
}
