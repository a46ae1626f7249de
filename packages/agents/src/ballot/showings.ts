import { onPassing, overBothOrders, type Statement } from "@credalgraph/core/internal";
import type { Ballot } from "./ballot.ts";
import { unswapped } from "./comparison.ts";

/**
 * One member's statement on a ballot's candidates. Most ballots are shown as they are. One with a
 * pass mark is shown as its levels, and a comparison is shown twice.
 */
export async function statementOn(
  ballot: Ballot,
  ask: (shown: Ballot) => Promise<Statement>,
): Promise<Statement> {
  const { rubric, levels, swapped } = ballot;
  if (rubric && levels) return onPassing(await ask({ ...ballot, ...levels }), rubric);
  const statement = await ask(ballot);
  if (!swapped) return statement;
  return overBothOrders(ballot, statement, unswapped(await ask({ ...ballot, ...swapped })));
}
