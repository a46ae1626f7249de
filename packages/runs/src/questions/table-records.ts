import { pipeline, Readable } from "node:stream";
import { invalidQuestions, LIMITS } from "@credalgraph/core/helpers";
import { TOTAL } from "@credalgraph/core/text";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseSample } from "csv-parse/sync";
import { tooLong } from "../files/lines.ts";
import { readText, type TextFile } from "../files/text.ts";
import type { SheetCell } from "../xlsx/cell.ts";
import type { Columns, FileRecord, Records } from "./columns.ts";
import { cleaned, findLayout, HEADER_SEARCH_ROWS, type Layout } from "./table-layout.ts";

/** No text has it, so each line is one cell. */
const NO_DELIMITER = "\uffff";
/** In a tie the first wins, so a list of bare questions keeps its commas. */
const DELIMITERS = [NO_DELIMITER, ",", ";", "\t", "|"];

const CSV_OPTIONS = {
  record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
} satisfies Options;

const FENCE = /^```\w*$/;
const OPEN_QUOTE =
  "A quote opens a cell and none closes it. Close it, and double any quote inside.";
const TITLE = "This looks like a title, and there is no header to set it apart. Remove it.";
const SUMS = "This looks like a row of totals. Remove it, or move it up if it is a question.";

interface TableRow {
  record: SheetCell[];
  /** Its text, in a CSV file. */
  raw?: string;
}

/** The rows of a CSV or TSV file, of which `sample` is the start. */
export function csvRecords(file: TextFile, sample: string, columns: Columns): Records {
  // The sample may end inside a quoted cell.
  const options = { ...CSV_OPTIONS, skip_records_with_error: true, to: HEADER_SEARCH_ROWS };
  const splits = DELIMITERS.map((delimiter) => {
    return { delimiter, rows: parseSample(sample, { ...options, delimiter }) };
  });
  const layout = findLayout(splits, columns);
  return () => tableRecords(tableRows(file, layout.split.delimiter), layout);
}

/** Streams the rows under a table's header. */
export async function* tableRecords(
  rows: AsyncIterable<TableRow> | Iterable<TableRow>,
  { headerRow, names: sampled }: Layout,
): AsyncGenerator<FileRecord> {
  let [number, names] = [0, sampled];
  let mayBeTitle = headerRow === 0 && names.length > 1;
  let held: FileRecord | undefined;
  for await (const row of rows) {
    const values = row.record.map((cell) => (typeof cell === "string" ? cleaned(cell) : cell));
    if (++number === headerRow) names = values.map(textOfCell);
    // Joined exports repeat their header.
    const isHeader = number <= headerRow || names.every((name, i) => name === values[i]);
    // A table that was copied from a chat may still have its code fence.
    const isEmpty = values.every((value, i) => value === "" || (i === 0 && FENCE.test(`${value}`)));
    if (isHeader || isEmpty) continue;
    mayBeTitle &&=
      values.filter(textOfCell).length === 1 && (values.length === 1 || names.length > 2);
    const fault = mayBeTitle ? TITLE : faultIn(row, names.length);
    const record = { place: `row ${number}`, names, isText: true, hasNoHeader: !headerRow, fault };
    const faults = values.map((cell) => (typeof cell === "object" ? cell.fault : undefined));
    if (held) yield held;
    held = { ...record, values: values.map((cell, i) => (faults[i] ? "" : cell)), faults };
  }
  if (held) yield isTotals(held) ? { ...held, fault: SUMS } : held;
}

/** A word such as "Total", and then nothing but figures. */
function isTotals({ values }: FileRecord): boolean {
  const [first = "", ...rest] = values.map(String).filter(Boolean);
  return TOTAL.test(first) && rest.length > 0 && !rest.some((cell) => /\p{L}/u.test(cell));
}

/** A cell that has a fault has no text. */
export function textOfCell(cell: SheetCell = ""): string {
  return typeof cell === "object" ? "" : String(cell);
}

async function* tableRows(file: TextFile, delimiter: string): AsyncGenerator<TableRow> {
  const parser = parse({ ...CSV_OPTIONS, delimiter, raw: true, max_record_size: LIMITS.lineBytes });
  try {
    // The parser passes on any failure of the pipeline.
    yield* pipeline(Readable.from(readText(file)), parser, () => {});
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = `Row ${Number(error.records) + 1}`;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw tooLong(place);
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? OPEN_QUOTE : error.message;
    throw invalidQuestions(`${place}, column ${Number(error.index) + 1}: ${cause}`);
  }
}

function faultIn({ record: cells, raw }: TableRow, width: number): string | undefined {
  const record = cells.map(textOfCell);
  // Stray quotes are let pass, but not one that has swallowed the next row.
  const isRunaway = (cell: string) =>
    raw && /^".*[\r\n]/s.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`);
  if (record.some(isRunaway)) return OPEN_QUOTE;
  if (record.slice(width).every((cell) => cell.trim() === "")) return undefined;
  return `There are ${record.length} cells under ${width} headers. Put quotes around a cell that holds the delimiter.`;
}
