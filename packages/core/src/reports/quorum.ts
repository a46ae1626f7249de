import { InputError, quote } from "../errors.ts";

/**
 * How many usable reports a decision needs. Losing a member can hide disagreement, so the default
 * is all of them. One distribution always has MMI 0, so distributions need two, unless
 * that one is the frequencies of a solver's samples.
 */
export function resolveQuorum(
  quorum: number | undefined,
  { members, distributions }: { members: number; distributions: boolean },
): number {
  const least = distributions ? 2 : 1;
  if (quorum === undefined) return Math.max(least, members);
  if (Number.isInteger(quorum) && quorum >= least && quorum <= members) return quorum;
  const why = distributions ? " One distribution cannot disagree with itself." : "";
  throw new InputError(
    "invalid-quorum",
    `The quorum is ${quote(quorum)}. Give a whole number from ${least} up to the number of members, ${members}.${why}`,
  );
}
