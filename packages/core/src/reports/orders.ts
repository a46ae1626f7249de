// In a comparison each member is asked twice, with the responses swapped. How far that moves it is
// imprecision, like the distance between two members.
import type { Frame } from "../belief/checks.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import { byColumn, mean } from "../numbers.ts";
import { combine, distributionsOf } from "./combine.ts";
import type { Statement, UsableReport } from "./report.ts";

/** One statement of a member's two: intervals or possibilities that hold both, and the mean distribution. */
export function overBothOrders(frame: Frame, given: Statement, swapped: Statement): Statement {
  const { rationale, ...first } = given;
  // Its words would call each response by the other's name.
  const { rationale: _, ...second } = swapped;
  const byOrder = [first, second];
  const belief = combine(frame, byOrder);
  const distributions = byOrder.flatMap(({ probabilities: each }) => (each ? [each] : []));
  return {
    ...(distributions.length > 0 && { probabilities: byColumn(distributions, mean) }),
    ...(belief.kind === "intervals" && { lower: [...belief.lower], upper: [...belief.upper] }),
    ...(belief.kind === "possibility" && { possibility: [...belief.possibility] }),
    ...(rationale !== undefined && { rationale }),
    byOrder,
  };
}

/** The one belief that holds every report in every order, and the credal set of each order. */
export function reportedIn<C extends string>(frame: Frame<C>, reports: readonly UsableReport[]) {
  const whole = combine(frame, reports);
  const isComparison = reports.some(({ byOrder }) => byOrder);
  const wasShown = (name: string) => reports.every(({ shown }) => shown?.includes(name) ?? true);
  // A report's intervals or possibilities already hold those of both orders.
  if (whole.kind !== "credal") return { reported: whole, isComparison, wasShown };
  const inOrder = (order: number) => reports.map((each) => ({ ...each, ...each.byOrder?.[order] }));
  const orders = isComparison ? [0, 1].map((i) => distributionsOf(frame, inOrder(i))) : [whole];
  return { reported: united(orders), orders, isComparison, wasShown };
}

/** One credal set of the distributions in each order. */
export function united<C extends string>(orders: CredalSet<C>[]): CredalSet<C> {
  if (orders.length === 1) return orders[0]!;
  const members = orders.flatMap((set, order) =>
    Object.entries(set.members).map(([id, stated]) => [nameInOrder(id, order), stated]),
  );
  return { ...orders[0]!, members: Object.fromEntries(members) };
}

/** What a member's distribution in an order is called, as in `dissent`. */
export function nameInOrder(id: string, order: number): string {
  return order === 0 ? id : `${id} (swapped)`;
}
