import { groupBy } from "@credalgraph/core/helpers";
import type { Outcome, Trial } from "./risk.ts";

/** A row, as its group's trial needs it. */
export interface Judged {
  group?: string | undefined;
  /** Whether its right answer is known, and may be counted. */
  isChecked: boolean;
  outcome?: Outcome | undefined;
}

/** In the order of their first rows. A row that has no group is one by itself. */
export function inGroups<Row extends Pick<Judged, "group">>(rows: readonly Row[]): Row[][] {
  return [...groupBy(rows, (row) => row.group ?? row).values()];
}

/** One for each group, with its last row. An unchecked row could hide an error, so its group has none. */
export function trialsOf<Row extends Judged>(rows: readonly Row[]): { trial: Trial; last: Row }[] {
  return inGroups(rows)
    .filter((group) => group.every(({ isChecked }) => isChecked))
    .map((group) => ({ trial: group.flatMap((row) => row.outcome ?? []), last: group.at(-1)! }));
}
