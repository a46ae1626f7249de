import type { Pool } from "@credalgraph/core";

/** Added to each probability before its logarithm, so that one member's zero is no veto. */
export const FLOOR = 0.01;

/** Before any label, members are alike, and together a little less sure than they say. */
const PRIOR_TOTAL_WEIGHT = 0.7;
const RIDGE = { weight: 10, bias: 1 };

/** An item on which every member reported. */
export interface Observation {
  /** The same for the items of one question. */
  question: object;
  candidates: readonly string[];
  noneOfThese?: string | null | undefined;
  ids: readonly string[];
  /** Each of those members' probabilities. */
  stated: readonly (readonly number[])[];
  /** The distribution to fit: 1 for the right candidate, or what a larger pool says. */
  target: readonly number[];
}

/** The terms of a pool, beside a weight on log(p + FLOOR) for each member. */
export interface Terms {
  /** The candidates that get a bias. */
  labels?: readonly string[];
  moreFloors?: readonly number[];
  /** How firmly the weights are held to their prior. */
  ridge?: number | undefined;
}

/** Observations laid out for fitting. The parameters are the weights, then the biases. */
export type Design = ReturnType<typeof designOf>;

export function designOf(
  observations: readonly Observation[],
  { labels = [], moreFloors = [], ridge = RIDGE.weight }: Terms = {},
  ids = observations[0]!.ids,
) {
  const members = ids.map((id) => observations[0]!.ids.indexOf(id));
  const floors = [FLOOR, ...moreFloors];
  const weights = members.length * floors.length;
  const parameterOf = new Map(labels.map((label, i) => [label, weights + i]));
  const rows = observations.map(({ candidates, stated, target }) => {
    // What the weights multiply: for the first candidate, then for the second, and so on.
    const logs: number[] = [];
    for (let k = 0; k < candidates.length; k++) {
      for (const floor of floors) {
        for (const member of members) logs.push(Math.log(stated[member]![k]! + floor));
      }
    }
    // For each candidate, `biasAt` has the parameter that is its bias, or -1.
    return { logs, biasAt: candidates.map((name) => parameterOf.get(name) ?? -1), target };
  });
  // Each parameter has a prior, and a penalty on the square of its distance from that.
  const each = (weight: (floor: number) => number, bias: number) => [
    ...floors.flatMap((floor) => members.map(() => weight(floor))),
    ...labels.map(() => bias),
  ];
  return {
    weights,
    prior: each((floor) => (floor === FLOOR ? PRIOR_TOTAL_WEIGHT / members.length : 0), 0),
    // The same change in a score costs the same, whichever term makes it.
    ridge: each((floor) => ridge * (rangeOf(floor) / rangeOf(FLOOR)) ** 2, RIDGE.bias),
    rows,
  };
}

/** How far log(p + floor) moves as p goes from 0 to 1. */
export function rangeOf(floor: number): number {
  return Math.log(1 + 1 / floor);
}

/** Fitted parameters as a profile holds them. */
export function poolOf(fits: readonly number[][], { labels = [], moreFloors = [] }: Terms): Pool {
  const refits = fits.map((at) => {
    const weights = at.map(rounded);
    const biases = weights.splice(at.length - labels.length);
    return labels.length > 0 ? { weights, biases } : { weights };
  });
  return {
    floor: FLOOR,
    ...(moreFloors.length > 0 && { moreFloors: [...moreFloors] }),
    ...(labels.length > 0 && { labels: [...labels] }),
    refits,
  };
}

/** Three decimals keep a profile small. Adding 0 turns -0, which JSON loses, into 0. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
