import { exceeds, sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
import { accept, refuse } from "@credalgraph/core/text";
import { inFull, type Method, SUM_TOLERANCE } from "./method.ts";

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
  ...inFull(["lower", "upper"]),
  check(bounds, options) {
    const lower = bounds.filter((_, at) => at % 2 === 0);
    const upper = bounds.filter((_, at) => at % 2 === 1);
    const crossed = options.find((_, i) => exceeds(lower[i]!, upper[i]!));
    if (crossed) return refuse(`The lower bound of ${crossed.label} is above its upper bound.`);
    const [least, most] = [sum(lower), sum(upper)];
    if (exceeds(least, 1 + SUM_TOLERANCE)) {
      return refuse(`The lower bounds sum to ${least.toFixed(2)}, and must sum to at most 1.`);
    }
    if (exceeds(1 - SUM_TOLERANCE, most)) {
      return refuse(`The upper bounds sum to ${most.toFixed(2)}, and must sum to at least 1.`);
    }
    return accept({
      lower: exceeds(least, 1) ? normalise(lower) : lower,
      upper: exceeds(1, most) ? normalise(upper) : upper,
    });
  },
};
