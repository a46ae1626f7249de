import type { Pool } from "@credalgraph/core";
import { smallest, sum } from "@credalgraph/core/helpers";
import { weighByAgreement } from "./agreement.ts";
import { designOf, type Observation, poolOf, type Terms } from "./design.ts";
import { fit, refit } from "./newton.ts";
import { chooseLabels } from "./terms.ts";

const REFITS = 20;
/** Under a limit on members, one that costs a tenth of the panel's bill must save 2.5% of the loss. */
const LOSS_WORTH_THE_BILL = 0.25;

export interface MemberLimit {
  maxMembers: number;
  /** Kept even if they get no weight. */
  required?: readonly number[];
  /** Of asking each member once. */
  prices: readonly number[];
}

/**
 * Fits a log-linear pool, then fits it again under Bayesian-bootstrap counts of the rows. Those
 * refits are the credal set, which is wide where the labels leave the weights in doubt.
 */
export function fitCredalPool(
  observations: readonly Observation[],
  limit: MemberLimit,
  random: () => number,
): { members: number[]; pool: Pool } {
  const terms = chooseLabels(observations);
  const members = chooseMembers(observations, terms, limit);
  const design = designOf(observations, members, terms);
  const centre = fit(design);
  const refits = bootstrap(observations, random).map((counts) => refit(design, centre, counts));
  return { members, pool: poolOf(refits, terms) };
}

/** The same from the members' agreement. The observations' targets must come from that too. */
export function fitAgreementPool(
  ...[observations, limit, random]: Parameters<typeof fitCredalPool>
) {
  const weigh = weighByAgreement(observations);
  const useful = [...weigh().entries()].flatMap(([member, weight]) =>
    weight > 0 || limit.required?.includes(member) ? member : [],
  );
  const members =
    useful.length <= limit.maxMembers ? useful : chooseMembers(observations, {}, limit);
  const refits = bootstrap(observations, random).map((counts) => {
    const weights = weigh(counts);
    return members.map((member) => weights[member]!);
  });
  return { members, pool: poolOf(refits, {}) };
}

/** For each refit, how often each observation counts. */
function bootstrap(observations: readonly Observation[], random: () => number): number[][] {
  return Array.from({ length: REFITS }, () => observations.map(() => -Math.log(1 - random())));
}

/** The members worth asking, as indexes in ascending order. */
function chooseMembers(
  observations: readonly Observation[],
  terms: Terms,
  { maxMembers, required = [], prices }: MemberLimit,
): number[] {
  const fitOf = (members: number[]) => fit(designOf(observations, members, terms));
  const weighted = (members: number[]) => {
    const { at } = fitOf(members);
    const kept = members.filter((member, i) => at[i]! > 0 || required.includes(member));
    // If no member tells anything, none is better than another.
    return kept.length > 0 ? kept : members;
  };
  const useful = weighted([...prices.keys()]);
  if (useful.length <= maxMembers) return useful;

  // Greedily: each round adds the member that lowers the loss most, after its price.
  const chosen = [...required];
  const charge = (member: number) => (LOSS_WORTH_THE_BILL * prices[member]!) / (sum(prices) || 1);
  while (chosen.length < maxMembers) {
    const rest = useful.filter((member) => !chosen.includes(member));
    const losses = rest.map((member) => Math.log(fitOf([...chosen, member]).loss) + charge(member));
    chosen.push(rest[losses.indexOf(smallest(losses))]!);
  }
  return weighted(chosen.sort((a, b) => a - b));
}
