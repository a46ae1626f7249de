import { groupBy } from "@credalgraph/core/helpers";
import { inGroups } from "../risks/groups.ts";

/** What a gate did with one row. */
export interface Passage {
  group: string | undefined;
  gate: string;
  time: string | undefined;
  isAccepted: boolean;
  /** Whether it has a label that the profile was not fitted on. */
  isChecked: boolean;
  /** Undefined if nothing was accepted, or it is not checked. */
  isWrong: boolean | undefined;
}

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
export function scoreGroups(passages: readonly Passage[]): GroupScores | undefined {
  if (passages.every(({ group }) => group === undefined)) return undefined;
  const groups = inGroups(passages);
  // An audited row is written late, so the file's order may not be the graph's.
  const byTime = (a: Passage, b: Passage) => Date.parse(a.time!) - Date.parse(b.time!) || 0;
  const stops = groups.flatMap((rows) => rows.sort(byTime).find((row) => !row.isAccepted) ?? []);
  const checked = groups.filter((rows) => rows.every(({ isChecked }) => isChecked));
  return {
    total: groups.length,
    unaided: groups.length - stops.length,
    stopped: [...groupBy(stops, ({ gate }) => gate)].map(([gate, { length }]) => ({
      gate,
      groups: length,
    })),
    checked: checked.length,
    accepted: checked.filter((rows) => rows.some(({ isWrong }) => isWrong !== undefined)).length,
    wrong: checked.filter((rows) => rows.some(({ isWrong }) => isWrong)).length,
  };
}
