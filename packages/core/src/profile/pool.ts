import { normalise } from "../belief/checks.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import type { Gamble } from "../belief/gamble.ts";
import { withinTolerance } from "../gate/threshold.ts";
import { LIMITS } from "../limits.ts";
import { tiedBest } from "../measures/decision-rules.ts";
import { largest } from "../numbers.ts";
import type { Pool, Profile } from "./profile.ts";

/** Replaces the members by refits of a log-linear pool of them, in O(refits · M · K). */
export function pool<C extends string>(profile: Profile, reported: CredalSet<C>): CredalSet<C> {
  const { floor, moreFloors = [], labels = [], refits, margins } = profile.pool;
  const floors = [floor, ...moreFloors];
  const evidence = reported.candidates.map((candidate, i) => {
    const logs: number[] = [];
    for (const added of floors) {
      for (const id of profile.members) logs.push(Math.log(reported.members[id]![i]! + added));
    }
    return { label: labels.indexOf(candidate), logs };
  });
  const scored = refits.map(({ weights, biases }) =>
    evidence.map(({ label, logs }) => {
      let score = label < 0 ? 0 : biases![label]!;
      for (let m = 0; m < logs.length; m++) score += weights[m]! * logs[m]!;
      return score;
    }),
  );
  const eventOf = (leader: number) =>
    withinTolerance(reported, reported.candidates[leader]!, profile.tolerance);
  const all = margins
    ? scored.flatMap((scores) => withLeaderMoved(scores, margins, eventOf))
    : scored;
  return { ...reported, members: { ...all.map(softmax) } as Record<number, number[]> };
}

/**
 * Adding to the scores of an event adds as much to its log-odds. The event is that the leader counts
 * as right, and tied leaders each take a turn.
 */
function withLeaderMoved(
  scores: number[],
  { down, up }: NonNullable<Pool["margins"]>,
  eventOf: (leader: number) => Gamble,
) {
  const moved = (event: Gamble, by: number) =>
    event.reduce((all, { index }) => all.with(index, all[index]! + by), scores);
  return tiedBest([...scores.keys()], (i) => scores[i]!)
    .slice(0, LIMITS.members)
    .map(eventOf)
    .flatMap((event) => [moved(event, -down), moved(event, up)]);
}

function softmax(scores: readonly number[]): number[] {
  const top = largest(scores);
  return normalise(scores.map((score) => Math.exp(score - top)));
}
