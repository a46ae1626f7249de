import { invalidBelief } from "../errors.ts";
import { largest } from "../numbers.ts";
import { checkFrame, checkNumbers, type Frame } from "./checks.ts";
import type { LowerExpectation } from "./gamble.ts";

export interface Possibility<Candidate extends string = string> extends Frame<Candidate> {
  kind: "possibility";
  possibility: readonly number[];
}

/**
 * How plausible each candidate is. The scores need not sum to 1; they are scaled so that the
 * largest is 1. No set of candidates is more probable than its best score.
 *
 * @example
 * possibility({ candidates: ["yes", "no"], possibility: [1, 0.3] });
 */
export function possibility<const C extends string>(
  fields: Omit<Possibility<C>, "kind"> & { kind?: "possibility" },
): Possibility<C> {
  const frame = checkFrame(fields);
  const scores = fields.possibility;
  checkNumbers(scores, frame.candidates.length, () => "possibility", [0, Number.MAX_VALUE]);
  const best = largest(scores);
  if (best === 0) throw invalidBelief("Every possibility is 0. Give some candidate more.");
  return { kind: "possibility", ...frame, possibility: scores.map((score) => score / best) };
}

/** The Choquet integral: over all levels, the mean of the worst payoff that is still plausible. */
export function possibilityLowerExpectation({ possibility }: Possibility): LowerExpectation {
  const bestFirst = [...possibility.keys()].sort((a, b) => possibility[b]! - possibility[a]!);
  return (gamble) => {
    const outcomes = gamble.map(({ index, payoff }) => ({ payoff, level: possibility[index]! }));
    // The candidates that pay nothing act as the most plausible of them.
    const paying = new Set(gamble.map(({ index }) => index));
    const bestOther = bestFirst.find((index) => !paying.has(index));
    if (bestOther !== undefined) outcomes.push({ payoff: 0, level: possibility[bestOther]! });
    outcomes.sort((a, b) => b.level - a.level);

    let worst = Number.POSITIVE_INFINITY;
    let expected = 0;
    for (const [rank, { payoff, level }] of outcomes.entries()) {
      worst = Math.min(worst, payoff);
      expected += worst * (level - (outcomes[rank + 1]?.level ?? 0));
    }
    return expected;
  };
}
