import { exceeds, largest, sum } from "../numbers.ts";

const GRIDS = [1e2, 1e3, 1e4, 1e5, 1e6];
const MOST_FOR_HALVES = 32;

/**
 * The partition problem: splits `weights` in two so that the lighter side is as heavy as it can
 * be, and returns that weight, or `cap` if that is less.
 *
 * Exact if the weights have up to six decimals, or if there are up to 32 of them. Past both,
 * `exact` is false: the value is never low, and high by at most 1e-6 for each weight.
 */
export function evenSplit(allWeights: readonly number[], cap: number) {
  const weights = allWeights.filter((weight) => weight > 0).sort((a, b) => b - a);
  const ceiling = Math.min(cap, sum(weights) / 2, sum(weights.slice(1)));
  // Where this fails the weights sum to less than 3, which keeps the table of sums small.
  if (!exceeds(ceiling, greedySplit(weights))) return { value: ceiling, exact: true };

  const grid = GRIDS.find((steps) => weights.every((weight) => isWhole(weight * steps, steps)));
  const capped = (split: number, exact = true) => ({ value: Math.min(ceiling, split), exact });
  if (grid) return capped(splitOnGrid(weights, grid, Math.round));
  if (weights.length <= MOST_FOR_HALVES) return capped(splitByHalves(weights));
  return capped(splitOnGrid(weights, largest(GRIDS), Math.ceil), false);
}

function isWhole(value: number, steps: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-13 * steps;
}

function greedySplit(heaviestFirst: readonly number[]): number {
  let [light, heavy] = [0, 0];
  for (const weight of heaviestFirst) {
    [light, heavy] = [Math.min(light + weight, heavy), Math.max(light + weight, heavy)];
  }
  return light;
}

/** Subset sums in whole steps: bit n of `reachable` says that some subset weighs n. */
function splitOnGrid(weights: readonly number[], steps: number, round: (x: number) => number) {
  const whole = weights.map((weight) => round(weight * steps));
  let reachable = 1n;
  for (const weight of whole) reachable |= reachable << BigInt(weight);
  const upToHalf = BigInt.asUintN(Math.floor(sum(whole) / 2) + 1, reachable);
  return (upToHalf.toString(2).length - 1) / steps;
}

/** Meet in the middle: pairs each subset of one half with the best subset of the other. */
function splitByHalves(weights: readonly number[]): number {
  const half = sum(weights) / 2 + 1e-15;
  const left = subsetSums(weights.slice(0, weights.length >> 1));
  const right = subsetSums(weights.slice(weights.length >> 1));
  let best = 0;
  let partner = right.length - 1;
  for (const weight of left) {
    while (partner >= 0 && weight + right[partner]! > half) partner--;
    if (partner >= 0) best = Math.max(best, weight + right[partner]!);
  }
  return best;
}

function subsetSums(weights: readonly number[]): Float64Array {
  const sums = new Float64Array(2 ** weights.length);
  for (const [i, weight] of weights.entries()) {
    for (let subset = 0; subset < 2 ** i; subset++) sums[2 ** i + subset] = sums[subset]! + weight;
  }
  return sums.sort();
}
