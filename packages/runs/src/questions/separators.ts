import { isBracketed, SEPARATORS } from "./cell-text.ts";
import { cellAt, type Records } from "./columns.ts";
import type { ColumnMap } from "./map-columns.ts";

const LISTS = ["candidates", "answers"] as const;

/** What divides the items in each column of lists. */
export type Separators = Record<(typeof LISTS)[number], string>;

/** For each column, the separator that most of its cells hold, or the comma if none holds any. */
export async function separatorsOf(
  records: Records,
  columns: ColumnMap["columns"],
): Promise<Separators> {
  const tallies = LISTS.filter((field) => columns[field]?.length === 1).map((field) => {
    return { field, counts: SEPARATORS.map(() => 0) };
  });
  for await (const record of tallies.length > 0 ? records() : []) {
    for (const { field, counts } of tallies) {
      const value = cellAt(columns[field]![0]!, record)?.value;
      if (typeof value !== "string" || isBracketed(value)) continue;
      for (const [i, each] of SEPARATORS.entries()) if (value.trim().includes(each)) counts[i]!++;
    }
  }
  const separators = { candidates: ",", answers: "," };
  for (const { field, counts } of tallies) {
    separators[field] = SEPARATORS[counts.indexOf(Math.max(1, ...counts))] ?? ",";
  }
  return separators;
}
