import type { Member } from "@credalgraph/agents/internal";
import type { Usage } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/helpers";
import { priced } from "@credalgraph/core/internal";

export interface TokensPerCall {
  input: number;
  output: number;
}

type Payee = Pick<Member, "id" | "price" | "runs">;

/** Whether a bill can be told. Members that are not hosted are free unless given a price. */
export function hasPrices(members: readonly Payee[]): boolean {
  return members.some(({ price }) => price) && !members.some(lacksPrice);
}

export function lacksPrice({ price, runs }: Payee): boolean {
  return !price && runs === "hosted";
}

export function missingPrice(members: readonly Payee[]): InputError {
  const unpriced = members.find(lacksPrice);
  const cause = unpriced ? `${quote(unpriced.id)} has none` : "no member has one";
  return new InputError(
    "missing-price",
    `A limit on cost needs prices, and ${cause}. In the config, give each member "price": {"input": …, "output": …} per million tokens.`,
  );
}

/** What `calls` requests of about this many tokens each will likely take. */
export function estimateUsage(member: Payee, calls: number, tokens: TokensPerCall): Usage {
  const billed = member.runs === "as-code" && !member.price ? 0 : calls;
  const used = { calls, inputTokens: billed * tokens.input, outputTokens: billed * tokens.output };
  return priced(used, member.price);
}

/**
 * What to charge for a member's usage. A call that reported no tokens is charged as estimated, or
 * like the member's other calls if they cost more.
 */
export function chargeFor(member: Payee, used: Usage, estimated: () => TokensPerCall): number {
  if (used.cost !== null || !member.price) return used.cost ?? 0;
  const { unreportedCalls = 0, estimatedTokens = 0, ...reported } = used;
  const known = priced(reported, member.price).cost!;
  const usual = known / Math.max(1, used.calls - unreportedCalls);
  const costOfCall = (tokens: TokensPerCall) => estimateUsage(member, 1, tokens).cost!;
  // An embedder's call may hold a hundred examples, and not just the question.
  const bySize = costOfCall({ input: estimatedTokens, output: 0 });
  return known + Math.max(bySize, unreportedCalls * Math.max(usual, costOfCall(estimated())));
}
