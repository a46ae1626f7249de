import type { Belief } from "../belief/belief.ts";
import type { Bound } from "../measures/bounds.ts";
import { tiedBest } from "../measures/decision-rules.ts";
import { byColumn, exceeds, mean } from "../numbers.ts";

/**
 * Orders the candidates by lower probability, then by mean probability (for other kinds, upper
 * bound), then none-of-these first, then by name, so that the order of input never matters.
 * `isTied` says that the first won only on its name.
 */
export function rank<C extends string>(belief: Belief<C>, bounds: Bound<C>[]) {
  const tieBreaks =
    belief.kind === "credal"
      ? byColumn(Object.values(belief.members), mean)
      : bounds.map(({ upper }) => upper);
  const entries = bounds.map((bound, i) => ({ bound, tieBreak: tieBreaks[i]! }));
  type Entry = (typeof entries)[number];
  const isNone = ({ bound }: Entry) => Number(bound.candidate === belief.noneOfThese);
  const byName = (a: Entry, b: Entry) =>
    isNone(b) - isNone(a) || (a.bound.candidate < b.bound.candidate ? -1 : 1);

  const safest = tiedBest(entries, ({ bound }) => bound.lower);
  const tied = tiedBest(safest, ({ tieBreak }) => tieBreak).sort(byName);
  const rivals = entries
    .filter((entry) => entry !== tied[0])
    .sort(
      (a, b) =>
        higherFirst(a.bound.lower, b.bound.lower) ||
        higherFirst(a.tieBreak, b.tieBreak) ||
        byName(a, b),
    );
  return { ranked: [tied[0]!, ...rivals].map(({ bound }) => bound), isTied: tied.length > 1 };
}

/**
 * What is still in play, best first. Beside an accepted leader that is what interval dominance
 * keeps. Otherwise it is also the runner-up, and whatever could be half as likely as the leader.
 */
export function contenders<C extends string>(ranked: Bound<C>[], accepted: boolean): C[] {
  const { lower } = ranked[0]!;
  const bar = accepted ? lower : Math.min(lower / 2, ranked[1]!.upper);
  return ranked
    .filter(({ upper }) => exceeds(upper, 0) && !exceeds(bar, upper))
    .map(({ candidate }) => candidate);
}

function higherFirst(a: number, b: number): number {
  return Number(exceeds(b, a)) - Number(exceeds(a, b));
}
