import { createHash } from "node:crypto";
import { sum } from "@credalgraph/core/helpers";

/** Sampling is confined to this many of the likeliest tokens. */
export const TOP_K = 40;

/** A number in [0, 1) that depends only on the seed and the step. */
export function uniform(seed: number, step: number): number {
  return createHash("sha256").update(`${seed} ${step}`).digest().readUInt32BE() / 2 ** 32;
}

/** Picks an index from log-probabilities, best first, by where `draw` in [0, 1) falls. */
export function sample(logprobs: readonly number[], temperature: number, draw: number): number {
  if (temperature === 0) return 0;
  const weights = logprobs
    .slice(0, TOP_K)
    .map((logprob) => Math.exp((logprob - logprobs[0]!) / temperature));
  let remaining = draw * sum(weights);
  for (const [index, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining < 0) return index;
  }
  return 0;
}
