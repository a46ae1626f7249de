import { seededRandom, smallest, sum } from "@credalgraph/core/helpers";
import { weighByAgreement } from "./agreement.ts";
import { type Observation, poolOf, type Terms } from "./design.ts";
import { fitOnce, refit } from "./newton.ts";
import { chooseLabels } from "./terms.ts";

const REFITS = 20;
/** Under a limit on members, one that costs a tenth of the panel's bill must save 2.5% of the loss. */
const LOSS_WORTH_THE_BILL = 0.25;

interface MemberLimit {
  maxMembers: number;
  /** Kept even if they get no weight. */
  required: readonly string[];
  priceOf: (member: string) => number;
}

/**
 * Fits a log-linear pool, then fits it again under Bayesian-bootstrap counts of the rows. Those
 * refits are the credal set, which is wide where the labels leave the weights in doubt.
 */
export function fitCredalPool(observations: readonly Observation[], limit: MemberLimit) {
  const terms = chooseLabels(observations);
  const members = chooseMembers(observations, terms, limit);
  const { design, ...centre } = fitOnce(observations, terms, members);
  const refits = bootstrap(observations).map((counts) => refit(design, centre, counts));
  return { members, pool: poolOf(refits, terms) };
}

/** The same from the members' agreement. The observations' targets must come from that too. */
export function fitAgreementPool(observations: readonly Observation[], limit: MemberLimit) {
  const { ids } = observations[0]!;
  const weigh = weighByAgreement(observations);
  const centre = weigh();
  const useful = ids.filter((id, i) => centre[i]! > 0 || limit.required.includes(id));
  const members =
    useful.length <= limit.maxMembers ? useful : chooseMembers(observations, {}, limit);
  const refits = bootstrap(observations).map((counts) =>
    weigh(counts).filter((_, i) => members.includes(ids[i]!)),
  );
  return { members, pool: poolOf(refits, {}) };
}

/** For each refit, how often each observation counts. */
function bootstrap(observations: readonly Observation[]): number[][] {
  const random = seededRandom("refits");
  return Array.from({ length: REFITS }, () => observations.map(() => -Math.log(1 - random())));
}

/** The members worth asking, sorted. */
function chooseMembers(observations: readonly Observation[], terms: Terms, limit: MemberLimit) {
  const { maxMembers, required, priceOf } = limit;
  const { ids } = observations[0]!;
  const fitOf = (members: string[]) => fitOnce(observations, terms, members);
  const weighted = (members: string[]) => {
    const { at } = fitOf(members);
    const kept = members.filter((member, i) => at[i]! > 0 || required.includes(member));
    // If no member tells anything, none is better than another.
    return kept.length > 0 ? kept : members;
  };
  const useful = weighted([...ids]);
  if (useful.length <= maxMembers) return useful;

  // Greedily: each round adds the member that lowers the loss most, after its price.
  const chosen = [...required];
  const charge = (id: string) => (LOSS_WORTH_THE_BILL * priceOf(id)) / (sum(ids.map(priceOf)) || 1);
  while (chosen.length < maxMembers) {
    const rest = useful.filter((member) => !chosen.includes(member));
    const losses = rest.map((member) => Math.log(fitOf([...chosen, member]).loss) + charge(member));
    chosen.push(rest[losses.indexOf(smallest(losses))]!);
  }
  return weighted(chosen.sort());
}
