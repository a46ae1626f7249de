import { isBracketed, SEPARATORS } from "./cell-text.ts";
import { cellAt, type Records } from "./columns.ts";

/** What divides the items in each column of lists. */
export type Separators = Record<"candidates" | "answers", string>;

/** The separator that most of a column's cells hold, or the comma if none holds any. */
export async function separatorOf(records: Records, headers: string[] = []): Promise<string> {
  const counts = SEPARATORS.map(() => 0);
  for await (const record of headers.length === 1 ? records() : []) {
    const value = cellAt(headers[0]!, record)?.value;
    if (typeof value !== "string" || isBracketed(value)) continue;
    for (const [i, each] of SEPARATORS.entries()) if (value.trim().includes(each)) counts[i]!++;
  }
  return SEPARATORS[counts.indexOf(Math.max(1, ...counts))] ?? ",";
}
