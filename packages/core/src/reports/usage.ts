/** What was spent, over every attempt, thinking included. */
export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** The part of `inputTokens` that came from the provider's cache. Absent if none did. */
  cacheReadTokens?: number | undefined;
  /** The part of `inputTokens` that was written to the provider's cache. Absent if none was. */
  cacheWriteTokens?: number | undefined;
  /** Calls that may have been billed, but whose replies gave no count of tokens. Absent if none. */
  unreportedCalls?: number | undefined;
  /** What an embedder's `unreportedCalls` were sent, judged by its length. It is not in `inputTokens`. */
  estimatedTokens?: number | undefined;
  /** Null unless every token was reported, and has a price. */
  cost: number | null;
}

/** Per million tokens. */
export interface Price {
  input: number;
  output: number;
  /** For input that comes from the provider's cache. The default is `input`. */
  cacheRead?: number | undefined;
  /** For input that is written to the provider's cache. The default is `input`. */
  cacheWrite?: number | undefined;
}

/** A price that may rise with the length of the prompt. */
export interface TieredPrice extends Price {
  /** In ascending order. Each applies to the whole of a call with more than `above` input tokens. */
  tiers?: (Price & { above: number })[] | undefined;
}

const RARE_COUNTS = [
  "cacheReadTokens",
  "cacheWriteTokens",
  "unreportedCalls",
  "estimatedTokens",
] as const;

/** The cost of calls of about the same length. */
export function priced(used: Omit<Usage, "cost">, price: TieredPrice | undefined): Usage {
  const usage = totalUsage([used]);
  const { calls, inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  usage.cost = null;
  if (!price || usage.unreportedCalls) return usage;
  const tier = price.tiers?.findLast(({ above }) => inputTokens > above * Math.max(1, calls));
  const { input, output, cacheRead = input, cacheWrite = input } = tier ?? price;
  const uncached = inputTokens - cacheReadTokens - cacheWriteTokens;
  const cached = cacheReadTokens * cacheRead + cacheWriteTokens * cacheWrite;
  usage.cost = (uncached * input + cached + outputTokens * output) / 1e6;
  return usage;
}

export function totalUsage(parts: Iterable<Partial<Usage> | undefined>): Usage {
  const total: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: null };
  let isWhole = true;
  for (const part of parts) {
    if (!part) continue;
    total.calls += part.calls ?? 0;
    total.inputTokens += part.inputTokens ?? 0;
    total.outputTokens += part.outputTokens ?? 0;
    for (const name of RARE_COUNTS) if (part[name]) total[name] = (total[name] ?? 0) + part[name];
    if (typeof part.cost === "number") total.cost = (total.cost ?? 0) + part.cost;
    else if (part.inputTokens || part.outputTokens || part.unreportedCalls) isWhole = false;
  }
  // A part of the bill must not pass for the whole.
  if (!isWhole) total.cost = null;
  return total;
}

/** What a total holds beyond an earlier one that it includes. */
export function usageSince(total: Usage | undefined, earlier: Usage | undefined): Usage {
  const [since, before] = [totalUsage([total]), totalUsage([earlier])];
  for (const name of ["calls", "inputTokens", "outputTokens", ...RARE_COUNTS, "cost"] as const) {
    if (since[name]) since[name] -= before[name] ?? 0;
  }
  return since;
}

/** A share of what was spent, in whole calls and tokens. */
export function scaledUsage(whole: Usage, share: number): Usage {
  const part = { ...whole, cost: whole.cost === null ? null : whole.cost * share };
  for (const name of ["calls", "inputTokens", "outputTokens", ...RARE_COUNTS] as const) {
    if (part[name]) part[name] = Math.round(part[name] * share);
  }
  return part;
}
