import { clamp } from "@credalgraph/core/helpers";

/** Keeps the log-odds of a certainty finite. */
const LEAST = 1e-15;

export function logit(probability: number): number {
  const p = clamp(probability, LEAST, 1 - LEAST);
  return Math.log(p / (1 - p));
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
