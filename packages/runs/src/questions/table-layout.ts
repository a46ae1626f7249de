import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { type Columns, FIELDS, headersOf, positionsOf } from "./columns.ts";

/** No text has it, so each line is one cell. */
const NO_DELIMITER = "\uffff";
/** In a tie the first wins, so a list of bare questions keeps its commas. */
const DELIMITERS = [NO_DELIMITER, ",", ";", "\t", "|"];
const HEADER_SEARCH_ROWS = 100;

export const CSV_OPTIONS = {
  record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
} satisfies Options;

export interface Layout {
  delimiter: string;
  /** From 1, as a spreadsheet counts. What comes before it is a title. */
  headerRow: number;
}

/** Finds the delimiter and the row under which the most fields are named, then the widest. */
export function findLayout(sample: string, columns: Columns): Layout {
  const wanted = FIELDS.flatMap((field) => headersOf(field, columns));
  let best = { delimiter: ",", headerRow: 1, named: 0, width: 0 };
  for (const delimiter of DELIMITERS) {
    for (const [index, row] of openingRows(sample, delimiter).entries()) {
      const named = wanted.filter((header) => positionsOf(header, row).length > 0).length;
      // Without a known name, the widest of the first rows is shown to the user as the header.
      const width = index < 5 || named > 0 ? row.filter((cell) => cell.trim()).length : 0;
      const isWider = width > best.width && (named === 0 || index + 1 === best.headerRow);
      if (named > best.named || (named === best.named && isWider)) {
        best = { delimiter, headerRow: index + 1, named, width };
      }
    }
  }
  return best;
}

function openingRows(sample: string, delimiter: string): string[][] {
  // The sample may end inside a quoted cell.
  const options = { ...CSV_OPTIONS, delimiter, skip_records_with_error: true };
  return parse(sample, { ...options, to: HEADER_SEARCH_ROWS });
}
