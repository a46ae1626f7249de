import type { Belief } from "../belief/belief.ts";
import { normalise } from "../belief/checks.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { tiedBest } from "../measures/decision-rules.ts";
import { largest } from "../numbers.ts";
import type { Pool, Profile } from "./profile.ts";

/** Replaces the members by refits of a log-linear pool of them, in O(refits · M · K). */
export function pool<C extends string>(profile: Profile, reported: Belief<C>): CredalSet<C> {
  if (reported.kind !== "credal") {
    throw new InputError("profile-mismatch", 'A profile needs the method "distribution".');
  }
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
  const all = margins ? scored.flatMap((scores) => withLeaderMoved(scores, margins)) : scored;
  return { ...reported, members: { ...all.map(softmax) } as Record<number, number[]> };
}

/** Adding to a score adds as much to that candidate's log-odds. Tied leaders each take a turn. */
function withLeaderMoved(scores: number[], { down, up }: NonNullable<Pool["margins"]>) {
  return tiedBest([...scores.keys()], (i) => scores[i]!)
    .slice(0, LIMITS.members)
    .flatMap((leader) => [-down, up].map((by) => scores.with(leader, scores[leader]! + by)));
}

function softmax(scores: readonly number[]): number[] {
  const top = largest(scores);
  return normalise(scores.map((score) => Math.exp(score - top)));
}
