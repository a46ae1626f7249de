import { seededRandom, shuffled } from "@credalgraph/core/helpers";
import { labelOf, type Option } from "../replies/index.ts";
import type { Topic } from "./ballot.ts";
import type { Choices } from "./choices.ts";
import { ownLetters } from "./letters.ts";
import { looksLikeScale } from "./ordinal.ts";
import { interchangeable } from "./references.ts";

/** A candidate as one member's prompt shows it. */
export interface Slot extends Option {
  description: string;
  /** Its place among the ballot's candidates. */
  index: number;
}

/**
 * The candidates as one seat sees them, labelled A, B, C… unless they have letters of their own.
 * None-of-these stays last, where it makes sense. With no seed, the given order is kept.
 */
export function layOut(ballot: Topic & Choices, seat: number, seed: number | null): Slot[] {
  const { candidates, descriptions } = ballot;
  const own = ownLetters(ballot);
  const free = candidates.map((_, place) => labelOf(place)).filter((each) => !own.includes(each));
  const moved = seed === null || ballot.keepsOrder ? [] : reordered(ballot, seat, seed);
  return candidates.map((_, place) => {
    const index = moved[place] ?? place;
    const label = own[index] ?? free.shift()!;
    return { label, text: candidates[index]!, description: descriptions[index]!, index };
  });
}

/**
 * One shuffle serves the whole panel, and each seat starts one place further along it, so members
 * that favour the first place favour different candidates. A scale is turned round instead.
 */
function reordered(ballot: Topic & Choices, seat: number, seed: number): number[] {
  const { candidates, descriptions, noneOfThese, digest } = ballot;
  const names = noneOfThese === null ? candidates : candidates.slice(0, -1);
  const random = seededRandom(`${seed} ${digest}`);
  const order: number[] = [];
  for (const group of interchangeable(names, descriptions)) {
    let seen: number[];
    if (looksLikeScale(group.map((index) => names[index]!))) {
      seen = (seat + Math.round(random())) % 2 === 0 ? group : group.toReversed();
    } else {
      const sorted = group.toSorted((a, b) => (names[a]! < names[b]! ? -1 : 1));
      const drawn = shuffled(sorted, random);
      seen = drawn.map((_, place) => drawn[(place + seat) % drawn.length]!);
    }
    for (const [at, place] of group.entries()) order[place] = seen[at]!;
  }
  return order;
}
