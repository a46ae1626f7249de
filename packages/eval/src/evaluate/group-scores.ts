import { groupBy } from "@credalgraph/core/helpers";
import { inGroups } from "../risks/groups.ts";
import type { RowNote } from "./row-notes.ts";

/** How whole groups fared, such as the runs of an agent. */
export interface GroupScores {
  total: number;
  /** Every one of their rows was accepted. */
  unaided: number;
  /** The others, by the first gate that held them back. */
  stopped: { gate: string; groups: number }[];
  /** Fully labelled, and with no row that the profile was fitted on. */
  checked: number;
  /** Of those: with an accepted answer anywhere. */
  accepted: number;
  /** Of those: with a wrong one. */
  wrong: number;
}

/** Undefined if no row has a group. */
export function scoreGroups(notes: readonly RowNote[]): GroupScores | undefined {
  if (notes.every(({ group }) => group === undefined)) return undefined;
  const groups = inGroups(notes);
  // An audited row is written late, so the file's order may not be the graph's.
  const byTime = (a: RowNote, b: RowNote) => Date.parse(a.time!) - Date.parse(b.time!) || 0;
  const stops = groups.flatMap(
    (rows) => rows.sort(byTime).find((row) => row.status !== "accept") ?? [],
  );
  const byGate = groupBy(stops, ({ gate }) => gate);
  const checked = groups.filter((rows) => rows.every(({ isChecked }) => isChecked));
  return {
    total: groups.length,
    unaided: groups.length - stops.length,
    stopped: [...byGate].map(([gate, { length }]) => ({ gate, groups: length })),
    checked: checked.length,
    accepted: checked.filter((rows) => rows.some(({ isWrong }) => isWrong !== undefined)).length,
    wrong: checked.filter((rows) => rows.some(({ isWrong }) => isWrong)).length,
  };
}
