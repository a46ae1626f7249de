/** What was spent, over every attempt, thinking included. */
export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Null unless every token has a price. */
  cost: number | null;
}

/** Per million tokens. */
export interface Price {
  input: number;
  output: number;
}

export function priced(used: Omit<Usage, "cost">, price: Price | undefined): Usage {
  const { calls, inputTokens, outputTokens } = used;
  const cost = price ? (inputTokens * price.input + outputTokens * price.output) / 1e6 : null;
  return { calls, inputTokens, outputTokens, cost };
}

export function totalUsage(parts: Iterable<Partial<Usage> | undefined>): Usage {
  const total: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: null };
  let unpricedTokens = 0;
  for (const part of parts) {
    if (!part) continue;
    total.calls += part.calls ?? 0;
    total.inputTokens += part.inputTokens ?? 0;
    total.outputTokens += part.outputTokens ?? 0;
    if (typeof part.cost === "number") total.cost = (total.cost ?? 0) + part.cost;
    else unpricedTokens += (part.inputTokens ?? 0) + (part.outputTokens ?? 0);
  }
  // A part of the bill must not pass for the whole.
  if (unpricedTokens > 0) total.cost = null;
  return total;
}
