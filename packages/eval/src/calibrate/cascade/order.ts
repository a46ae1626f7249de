import { smallest } from "@credalgraph/core/helpers";

/** The members of each stage. */
export type Order = string[][];

interface OrderLimits {
  maxMembers: number;
  maxStages: number;
  /** What one more member must save to be worth its place. */
  leastSaving: number;
  /** The members that make up the first stage, if that is settled. */
  first: string[];
}

/**
 * Builds an order greedily: each round tries every other member at every place, and keeps the best.
 * So a strong member can go first whatever its price, and a useless one is never added.
 */
export function chooseOrder(
  members: readonly string[],
  lossOf: (order: Order) => number,
  { maxMembers, maxStages, leastSaving, first }: OrderLimits,
): Order {
  const start: Order = first.length > 0 ? [first] : [];
  let best = { order: start, loss: start.length > 0 ? lossOf(start) : Number.POSITIVE_INFINITY };
  for (let size = first.length; size < Math.min(maxMembers, members.length); size++) {
    const { order } = best;
    const options = members
      .filter((member) => !order.flat().includes(member))
      .flatMap((member) => placings(member, order, maxStages))
      .filter(([stage]) => first.every((member) => stage!.includes(member)));
    const losses = options.map(lossOf);
    const loss = smallest(losses);
    if (loss > best.loss - leastSaving) break;
    best = { order: options[losses.indexOf(loss)]!, loss };
  }
  return best.order;
}

/** A stage of its own never costs more than sharing one, so a member shares only at the limit. */
function placings(member: string, order: Order, maxStages: number): Order[] {
  if (order.length === maxStages) return order.map((stage, i) => order.with(i, [...stage, member]));
  return Array.from({ length: order.length + 1 }, (_, i) => order.toSpliced(i, 0, [member]));
}
