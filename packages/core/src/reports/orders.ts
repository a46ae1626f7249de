// In a comparison each member is asked twice, with the responses swapped. How far that moves it is
// imprecision, like the distance between two members.
import type { Belief } from "../belief/belief.ts";
import type { Frame } from "../belief/checks.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import { byColumn, mean } from "../numbers.ts";
import { combine } from "./combine.ts";
import type { Statement, UsableReport } from "./report.ts";

/** One statement of a member's two: intervals or possibilities that hold both, and the mean distribution. */
export function overBothOrders(frame: Frame, given: Statement, swapped: Statement): Statement {
  const { rationale, ...first } = given;
  // Its words would call each response by the other's name.
  const { rationale: _, ...second } = swapped;
  const reports = [first, second].map((each, i) => ({
    ...each,
    id: `${i}`,
    status: "ok" as const,
  }));
  const belief = combine(frame, reports);
  const distributions = reports.flatMap(({ probabilities: each }) => (each ? [each] : []));
  return {
    ...(distributions.length > 0 && { probabilities: byColumn(distributions, mean) }),
    ...(belief.kind === "intervals" && { lower: [...belief.lower], upper: [...belief.upper] }),
    ...(belief.kind === "possibility" && { possibility: [...belief.possibility] }),
    ...(rationale !== undefined && { rationale }),
    byOrder: [first, second],
  };
}

/** The one belief that holds every report, in every order. */
export function reportedIn<C extends string>(frame: Frame<C>, reports: readonly UsableReport[]) {
  const whole = combine(frame, reports);
  const isComparison = reports.some(({ byOrder }) => byOrder);
  // A report's intervals or possibilities already hold those of both orders.
  const isWhole = !isComparison || whole.kind !== "credal";
  const reported = isWhole ? whole : united(beliefsByOrder(frame, reports) as CredalSet<C>[]);
  const wasShown = (name: string) => reports.every(({ shown }) => shown?.includes(name) ?? true);
  return { reported, isComparison, wasShown };
}

export function beliefsByOrder<C extends string>(
  frame: Frame<C>,
  reports: readonly UsableReport[],
): Belief<C>[] {
  return inEachOrder(reports).map((inOrder) => combine(frame, inOrder));
}

/** One credal set of the distributions in each order. */
export function united<C extends string>(orders: CredalSet<C>[]): CredalSet<C> {
  if (orders.length === 1) return orders[0]!;
  const members = orders.flatMap((set, order) =>
    Object.entries(set.members).map(([id, stated]) => [nameInOrder(id, order), stated] as const),
  );
  return { ...orders[0]!, members: Object.fromEntries(members) };
}

/** The reports as they were in each order. Only a comparison has two. */
export function inEachOrder(reports: readonly UsableReport[]): (readonly UsableReport[])[] {
  if (!reports.some(({ byOrder }) => byOrder)) return [reports];
  return [0, 1].map((order) =>
    reports.map((report) => ({ ...report, ...report.byOrder?.[order] })),
  );
}

/** What a member's distribution in an order is called, as in `dissent`. */
export function nameInOrder(id: string, order: number): string {
  return order === 0 ? id : `${id} (swapped)`;
}
