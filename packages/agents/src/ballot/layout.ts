import { seededRandom, shuffled } from "@credalgraph/core/internal";
import { labelOf, type Option } from "../replies/index.ts";
import type { Ballot } from "./ballot.ts";

/** A candidate as one member's prompt shows it. */
export interface Slot extends Option {
  description: string;
  /** Its place among the ballot's candidates. */
  index: number;
}

/**
 * Labels the candidates A, B, C… One shuffle serves the whole panel, and each seat starts one
 * place further along it, so members that favour the first place favour different candidates.
 * None-of-these stays last, where it makes sense. With no seed, the given order is kept.
 */
export function layOut(ballot: Ballot, seat: number, seed: number | null): Slot[] {
  const { candidates, descriptions, noneOfThese, digest } = ballot;
  let order = [...candidates.keys()];
  if (seed !== null) {
    const last = noneOfThese === null ? [] : order.splice(-1);
    order.sort((a, b) => (candidates[a]! < candidates[b]! ? -1 : 1));
    const drawn = shuffled(order, seededRandom(`${seed} ${digest}`));
    order = [...drawn.map((_, place) => drawn[(place + seat) % drawn.length]!), ...last];
  }
  return order.map((index, place) => {
    const label = labelOf(place);
    return { label, text: candidates[index]!, description: descriptions[index]!, index };
  });
}
