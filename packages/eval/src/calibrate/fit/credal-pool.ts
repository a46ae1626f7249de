import type { Profile } from "@credalgraph/core";
import type { Observation } from "./design.ts";
import { designOf, FLOOR } from "./design.ts";
import { chooseLabels } from "./labels.ts";
import { fit, refit } from "./newton.ts";

const REFITS = 20;

/**
 * Fits a log-linear pool, then fits it again under Bayesian-bootstrap counts of the rows. Those
 * refits are the credal set, which is wide where the labels leave the weights in doubt.
 */
export function fitCredalPool(
  observations: readonly Observation[],
  { maxMembers, random }: { maxMembers: number; random: () => number },
): { members: number[]; pool: Profile["pool"] } {
  const labels = chooseLabels(observations, [...observations[0]!.stated.keys()]);
  const members = chooseMembers(observations, labels, maxMembers);
  const design = designOf(observations, members, labels);
  const centre = fit(design);
  const refits = Array.from({ length: REFITS }, () => {
    const counts = observations.map(() => -Math.log(1 - random()));
    // Three decimals keep a profile small. Adding 0 turns -0, which JSON loses, into 0.
    const at = refit(design, centre, counts).map((value) => Math.round(value * 1000) / 1000 + 0);
    const weights = at.slice(0, members.length);
    return labels.length > 0 ? { weights, biases: at.slice(members.length) } : { weights };
  });
  return { members, pool: { floor: FLOOR, ...(labels.length > 0 && { labels }), refits } };
}

/** The members worth asking, at most `most` of them, as indexes in ascending order. */
export function chooseMembers(
  observations: readonly Observation[],
  labels: readonly string[],
  most: number,
): number[] {
  const fitOf = (members: number[]) => fit(designOf(observations, members, labels));
  const weighted = (members: number[]) => {
    const { at } = fitOf(members);
    const kept = members.filter((_, i) => at[i]! > 0);
    // If no member tells anything, none is better than another.
    return kept.length > 0 ? kept : members;
  };
  const useful = weighted([...observations[0]!.stated.keys()]);
  if (useful.length <= most) return useful;

  // Greedily: each round adds the member that lowers the loss most.
  const chosen: number[] = [];
  while (chosen.length < most) {
    const rest = useful.filter((member) => !chosen.includes(member));
    const losses = rest.map((member) => fitOf([...chosen, member]).loss);
    chosen.push(rest[losses.indexOf(Math.min(...losses))]!);
  }
  return weighted(chosen.sort((a, b) => a - b));
}
