// A pool that needs no label. Each member's log-probabilities are taken to be one shared signal plus
// noise of its own, and the members that carry more of that signal get more weight.

import { mean, sum } from "@credalgraph/core/helpers";
import { designOf, FLOOR, type Observation } from "./design.ts";
import { predictions } from "./log-loss.ts";

/** Two copies of one model would otherwise take all the weight between them. */
const MOST_LOADING = Math.sqrt(0.9);
const SWEEPS = 50;
/** It only spreads the scores. More would crowd the surest questions too close to 1 to tell apart. */
const TOTAL_WEIGHT = 2;

/** Gives the members' weights, for any count of how often each observation is taken. */
export function weighByAgreement(observations: readonly Observation[]) {
  const members = observations[0]!.stated.length;
  const products = observations.map(productsOf);
  return (counts?: readonly number[]): number[] => {
    const total = new Float64Array(members * members);
    for (const [row, each] of products.entries()) {
      for (let i = 0; i < total.length; i++) total[i]! += (counts?.[row] ?? 1) * each[i]!;
    }
    const spreads = Array.from({ length: members }, (_, m) => Math.sqrt(total[m * members + m]!));
    const correlation = (a: number, b: number) =>
      total[a * members + b]! / (spreads[a]! * spreads[b]!) || 0;
    // Agreement alone would trust the majority over one member that is far ahead of it. Such a member
    // also commits more firmly, so the spread of its numbers counts in its favour.
    const weights = fitLoadings(members, correlation).map(
      (loading, m) => (spreads[m]! * loading) / (1 - loading ** 2),
    );
    return weights.map(
      (weight) => TOTAL_WEIGHT * (sum(weights) > 0 ? weight / sum(weights) : 1 / members),
    );
  };
}

/** For one item: the sum over its candidates of each product of two members' centred logs. */
function productsOf({ stated }: Observation): Float64Array {
  const centred = stated.map((probabilities) => {
    const logs = probabilities.map((p) => Math.log(p + FLOOR));
    const middle = mean(logs);
    return logs.map((log) => log - middle);
  });
  return Float64Array.from(
    centred.flatMap((a) => centred.map((b) => a.reduce((total, x, k) => total + x * b[k]!, 0))),
  );
}

/** The one-factor model by least squares: two members' correlation is the product of their loadings. */
function fitLoadings(members: number, correlation: (a: number, b: number) => number): number[] {
  const loadings = new Array<number>(members).fill(Math.SQRT1_2);
  // Two members cannot show which of them is the better.
  for (let sweep = 0; sweep < SWEEPS && members > 2; sweep++) {
    for (let a = 0; a < members; a++) {
      const others = loadings.with(a, 0);
      const best =
        sum(others.map((loading, b) => loading * correlation(a, b))) /
        sum(others.map((loading) => loading ** 2));
      loadings[a] = Math.min(MOST_LOADING, Math.max(0, best || 0));
    }
  }
  return loadings;
}

/** The observations with that pool's numbers in place of labels, for smaller pools to imitate. */
export function withAgreedTargets(observations: readonly Observation[]): Observation[] {
  const weights = weighByAgreement(observations)();
  const targets = predictions(designOf(observations), weights);
  return observations.map((observation, i) => ({ ...observation, target: targets[i]! }));
}
