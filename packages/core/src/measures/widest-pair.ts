import type { CredalSet } from "../belief/credal-set.ts";
import { exceeds } from "../numbers.ts";

/**
 * The two members furthest apart in total variation, in O(M²K). Their distance is the set's MMI:
 * an event's width is a gap between two members, and total variation is the widest gap of a pair.
 */
export function widestPair({ members }: CredalSet) {
  // Sorted, so that among equally distant pairs the order of input does not choose.
  const ids = Object.keys(members).sort();
  const rows = ids.map((id) => members[id]!);
  let widest = { a: ids[0]!, b: ids[0]!, distance: 0 };
  for (let a = 0; a < rows.length; a++) {
    for (let b = a + 1; b < rows.length; b++) {
      const distance = totalVariation(rows[a]!, rows[b]!);
      if (distance > widest.distance + 1e-12) widest = { a: ids[a]!, b: ids[b]!, distance };
    }
  }
  return widest;
}

/** Of the two ways to tell a pair's disagreement, prefers the one whose event holds the leader. */
export function dissentOf(set: CredalSet, pair: ReturnType<typeof widestPair>, leader: string) {
  const { a, b, distance } = pair;
  if (!exceeds(distance, 0)) return null;
  const prefers = (high: string, low: string, index: number) =>
    set.members[high]![index]! > set.members[low]![index]! + 1e-12;
  const [high, low] = prefers(b, a, set.candidates.indexOf(leader)) ? [b, a] : [a, b];
  return { event: set.candidates.filter((_, index) => prefers(high, low, index)), high, low };
}

function totalVariation(p: readonly number[], q: readonly number[]): number {
  let gap = 0;
  for (let i = 0; i < p.length; i++) gap += Math.abs(p[i]! - q[i]!);
  return Math.min(1, gap / 2);
}
