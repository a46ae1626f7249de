import type { OptionIndex } from "../options.ts";
import { boundNamed } from "../syntax/numbers.ts";
import { isText, type KeyValue, type Value } from "../syntax/value.ts";
import { type Claim, claimsOf, holdsNumbers, isAside, isNumber, NAME_KEY } from "./claim.ts";
import { claimsInKeys } from "./from-keys.ts";

/** [{"label": "A", "p": 0.7}], [["A", 0.7]], [{"A": 0.7}], or a table either way round. */
export function claimsInRows(rows: Value[], offer: OptionIndex): Claim[] {
  return rows.flatMap((row) => {
    if (isText(row)) return [];
    if (Array.isArray(row)) {
      const [name = "", ...numbers] = row;
      // [0, 1] is an interval, even where a candidate is called 0.
      return isText(name) && !isNumber(name) ? claimsOf(name, numbers) : [];
    }
    if (!row.fields.some(([key]) => offer.has(key))) return claimsInRecord(row.fields, offer);
    // The options head the columns, so the first cell may say which bound the row holds.
    const [, first] = row.fields[0]!;
    const bound = isText(first) && boundNamed(first);
    return claimsInKeys(bound ? [[bound, { fields: row.fields.slice(1) }]] : row.fields, offer);
  });
}

/** A row about one option, which one or two of its cells name. */
function claimsInRecord(fields: KeyValue[], offer: OptionIndex): Claim[] {
  const cells = fields.filter(
    (field): field is [string, string] => isText(field[1]) && !holdsNumbers(field[0]),
  );
  const isRank = (key: string, cell: string) =>
    /^(?:#|id|index|rank|no\.?)$/i.test(key) && isNumber(cell);
  const naming = cells.filter(([key, cell]) => offer.has(cell) && !isRank(key, cell));
  const first = naming[0] ?? cells.find(([key]) => NAME_KEY.test(key)) ?? cells[0];
  const name = offer.join(first?.[1] ?? "", naming[1]?.[1]);
  if (isAside(name) && !offer.has(name)) return [];
  return claimsOf(name, {
    fields: fields.filter((field) => field !== first && field !== naming[1]),
  });
}
