import { pipeline, Readable } from "node:stream";
import { LIMITS } from "@credalgraph/core/internal";
import { CsvError, parse } from "csv-parse";
import { tooLong } from "../files/lines.ts";
import { readText } from "../files/text.ts";
import {
  type Columns,
  cellPicker,
  type Entry,
  invalidQuestions,
  requireColumns,
} from "./columns.ts";
import { CSV_OPTIONS, findLayout } from "./table-layout.ts";

const OPEN_QUOTE =
  "A quote opens a cell and none closes it. Close it, and double any quote inside.";

interface TableRow {
  record: string[];
  raw: string;
}

/** Streams the rows under the header of a CSV or TSV file, of which `sample` is the start. */
export async function* tableEntries(
  path: string,
  sample: string,
  columns: Columns,
  onWarning: (message: string) => void,
): AsyncGenerator<Entry> {
  const { delimiter, headerRow } = findLayout(sample, columns);
  let header: string[] = [];
  let pick = cellPicker(header, columns);
  let number = 0;
  for await (const row of tableRows(path, delimiter)) {
    const values = row.record.map((cell) =>
      cell
        .replace(/\r+\n?/g, "\n")
        .replaceAll("\0", "")
        .trim(),
    );
    if (++number === headerRow) {
      header = values;
      requireColumns(header, columns).forEach(onWarning);
      pick = cellPicker(header, columns);
    }
    // Joined exports repeat their header.
    const isHeader = header.every((name, i) => name === values[i]);
    if (isHeader || values.every((value) => value === "")) continue;
    yield { place: `row ${number}`, cells: pick(values), fault: faultIn(row, header.length) };
  }
}

async function* tableRows(path: string, delimiter: string): AsyncGenerator<TableRow> {
  const parser = parse({ ...CSV_OPTIONS, delimiter, raw: true, max_record_size: LIMITS.lineBytes });
  try {
    // The parser passes on any failure of the pipeline.
    yield* pipeline(Readable.from(readText(path)), parser, () => {});
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = `Row ${Number(error.records) + 1}`;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw tooLong(place);
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? OPEN_QUOTE : error.message;
    throw invalidQuestions(`${place}, column ${Number(error.index) + 1}: ${cause}`);
  }
}

function faultIn({ record, raw }: TableRow, width: number): string | undefined {
  // Stray quotes are let pass, but not one that has swallowed the next row.
  const isRunaway = (cell: string) =>
    /^".*[\r\n]/s.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`);
  if (record.some(isRunaway)) return OPEN_QUOTE;
  if (record.slice(width).every((cell) => cell.trim() === "")) return undefined;
  return `There are ${record.length} cells under ${width} headers. Put quotes around a cell that holds the delimiter.`;
}
