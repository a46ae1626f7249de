import { invalidBelief, quote } from "../errors.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { checkDistribution, checkFrame, type Frame } from "./checks.ts";
import type { LowerExpectation } from "./gamble.ts";

export interface CredalSet<Candidate extends string = string> extends Frame<Candidate> {
  kind: "credal";
  /** Each member's probabilities, in the order of the candidates. */
  members: Readonly<Record<string, readonly number[]>>;
}

/**
 * Several distributions over the same candidates, and every mixture of them.
 *
 * @example
 * credalSet({ candidates: ["yes", "no"], members: { gpt: [0.7, 0.3], gemini: [0.5, 0.5] } });
 */
export function credalSet<const C extends string>(
  fields: Omit<CredalSet<C>, "kind"> & { kind?: "credal" },
): CredalSet<C> {
  const frame = checkFrame(fields);
  const entries = Object.entries(fields.members ?? {});
  if (entries.length === 0) throw invalidBelief("A credal set needs at least one member.");
  checkLimit(entries.length, LIMITS.members, "members");
  const size = frame.candidates.length;
  const members = entries.map(([id, values]) => {
    return [id, checkDistribution(values, size, () => `Member ${quote(id)}`)] as const;
  });
  return { kind: "credal", ...frame, members: Object.fromEntries(members) };
}

/** No mixture expects less than its least hopeful member. */
export function credalLowerExpectation({ members }: CredalSet): LowerExpectation {
  const distributions = Object.values(members);
  return (gamble) => {
    let least = Number.POSITIVE_INFINITY;
    for (const probabilities of distributions) {
      let expected = 0;
      for (const { index, payoff } of gamble) expected += payoff * probabilities[index]!;
      if (expected < least) least = expected;
    }
    return least;
  };
}
