import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  checkLimit,
  InputError,
  invalidQuestions,
  limitExceeded,
  located,
  messageOf,
  printable,
  quote,
  sum,
} from "@credalgraph/core/helpers";
import { folded } from "@credalgraph/core/text";
import type { Grid } from "../xlsx/read-sheets.ts";
import { type Columns, hasColumn, headersOf } from "./columns.ts";
import { findLayout, HEADER_SEARCH_ROWS, type Layout } from "./table-layout.ts";
import { tableRecords, textOfCell } from "./table-records.ts";

/** A workbook is read whole, and takes many times its size in memory. */
const MOST_MEGABYTES = 32;
const MOST_CELLS = 20_000_000;

export async function openWorkbook(path: string, columns: Columns, wanted: string | undefined) {
  const sheets = (await sheetsOf(path, wanted)).map((sheet) => {
    return { ...sheet, ...findLayout([{ rows: openingOf(sheet) }], columns) };
  });
  const [question = ""] = headersOf("question", columns);
  const usable = sheets.filter(({ names }) => hasColumn(question, names));
  const [chosen = sheets.find(({ rows }) => rows.length > 0) ?? sheets[0]!, ...others] = usable;
  const unread = others.map(({ name }) => quote(name)).join(", ");
  const warning = `Only the sheet ${quote(chosen.name)} is read, and not ${unread}. Choose one with --sheet.`;
  checkSize(chosen);
  spreadMerged(chosen);
  return { records: () => tableRecords(rowsOf(chosen), chosen), warnings: unread ? [warning] : [] };
}

/** The sheet that is wanted, or else all that are not hidden. */
async function sheetsOf(path: string, wanted?: string): Promise<(Grid & { name: string })[]> {
  if (statSync(path).size > MOST_MEGABYTES * 2 ** 20) {
    const message = `${printable(path)} is over the limit of ${MOST_MEGABYTES} MB for a workbook. Save it as CSV.`;
    throw limitExceeded(message);
  }
  const { readSheets } = await import("../xlsx/read-sheets.ts");
  try {
    const all = readSheets(await readFile(path));
    const sheets = all.filter(({ name, isHidden }) =>
      wanted === undefined ? !isHidden : folded(name) === folded(wanted),
    );
    if (sheets.length > 0) return sheets.map(({ name, read }) => ({ name, ...read() }));
    const present = all.map(({ name }) => quote(name)).join(", ");
    throw invalidQuestions(
      `There is no sheet ${wanted === undefined ? "on view" : quote(wanted)}, only ${present}.`,
    );
  } catch (error) {
    if (InputError.isInstance(error)) throw located(path, error);
    const message = `${printable(path)} cannot be read as an Excel workbook (${printable(messageOf(error))}). Unpack it, or save it as .xlsx or CSV.`;
    throw new InputError("invalid-file", message, { cause: error });
  }
}

/** The rows among which the header is, all of one width. */
function openingOf({ rows }: Grid): string[][] {
  const opening = Array.from(rows.slice(0, HEADER_SEARCH_ROWS), (row = []) => row);
  const length = Math.max(0, ...opening.map((row) => row.length));
  return opening.map((row) => Array.from({ length }, (_, column) => textOfCell(row[column])));
}

function checkSize({ rows, merges, names }: Grid & Layout): void {
  const heights = merges.map(({ top, bottom }) => Math.min(bottom, rows.length) - top + 1);
  const height = Object.keys(rows).length + sum(heights.filter((each) => each > 0));
  checkLimit(height * names.length, MOST_CELLS, "cells in the sheet's table");
}

/** Under the header, a cell that is merged over several rows is the value of each. */
function spreadMerged({ rows, merges, headerRow, names }: Grid & Layout): void {
  const fault = "It is merged with the cell to its left. Unmerge them.";
  for (const { top, left, bottom, right } of merges) {
    const value = rows[top]?.[left];
    if (top < headerRow || value === undefined) continue;
    for (const row of rows.slice(top, bottom + 1).filter(Boolean)) {
      row[left] = value;
      for (let at = left + 1; at <= right && at < names.length; at++) row[at] = { fault };
    }
  }
}

function* rowsOf({ rows, names }: Grid & Layout) {
  for (const row of rows) yield { record: row ? names.map((_, column) => row[column] ?? "") : [] };
}
