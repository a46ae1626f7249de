import { exceeds, sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import { type Option, readIntervals, SUM_TOLERANCE } from "../replies/index.ts";
import { isProbability, type Method, type Numbers } from "./method.ts";

/** ProbInt: a lower and an upper probability for each candidate (the paper's algorithm 2). */
export const intervals: Method = {
  name: "intervals",
  task: [
    "Exactly one of the candidates is the right answer to the question.",
    "For each, give the lowest and the highest probability of being right that you find reasonable, from 0 to 1.",
    "Keep a range narrow where you know the odds, even if they are even, and wide where you lack the knowledge to tell.",
    "The lower bounds must sum to at most 1, and the upper bounds to at least 1.",
  ].join(" "),
  placeholder: '{"lower": <probability>, "upper": <probability>}',
  read(reply, options, material) {
    const reading = readIntervals(reply, options, material);
    return reading.ok ? verify(reading.value.lower, reading.value.upper, options) : reading;
  },
  check(values, options) {
    const ranges = values as readonly ({ lower?: unknown; upper?: unknown } | undefined)[];
    const [lower, upper] = [ranges.map((r) => r?.lower), ranges.map((r) => r?.upper)];
    if (lower.every(isProbability) && upper.every(isProbability)) {
      return verify(lower, upper, options);
    }
    return { ok: false, problem: "Give every candidate a lower and an upper bound, from 0 to 1." };
  },
};

function verify(lower: number[], upper: number[], options: readonly Option[]): Reading<Numbers> {
  const refuse = (problem: string) => ({ ok: false, problem }) as const;
  const crossed = options.find((_, i) => exceeds(lower[i]!, upper[i]!));
  if (crossed) return refuse(`The lower bound of ${crossed.label} is above its upper bound.`);
  const [least, most] = [sum(lower), sum(upper)];
  if (exceeds(least, 1 + SUM_TOLERANCE)) {
    return refuse(`The lower bounds sum to ${least.toFixed(2)}, and must sum to at most 1.`);
  }
  if (exceeds(1 - SUM_TOLERANCE, most)) {
    return refuse(`The upper bounds sum to ${most.toFixed(2)}, and must sum to at least 1.`);
  }
  const value = {
    lower: exceeds(least, 1) ? normalise(lower) : lower,
    upper: exceeds(1, most) ? normalise(upper) : upper,
  };
  return { ok: true, value };
}
