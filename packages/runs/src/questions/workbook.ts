import { createReadStream, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { InputError, messageOf, printable, quote } from "@credalgraph/core/helpers";
import { folded } from "@credalgraph/core/text";
import { fileError } from "../files/file-error.ts";
import { type Columns, hasColumn, headersOf, invalidQuestions, type Records } from "./columns.ts";
import { findLayout } from "./table-layout.ts";
import { tableRecords } from "./table-records.ts";

/** A workbook is read whole, and takes many times its size in memory. */
const MOST_MEGABYTES = 32;

/** Whether it is a ZIP archive, as an .xlsx file is. */
export async function isWorkbook(path: string): Promise<boolean> {
  try {
    return (await buffer(createReadStream(path, { end: 3 }))).toString() === "PK\x03\x04";
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export async function openWorkbook(
  path: string,
  columns: Columns,
  wanted: string | undefined,
): Promise<{ records: Records; warnings: string[] }> {
  const all = await sheetsOf(path);
  const sheets = all
    .filter(({ name }) => wanted === undefined || folded(name) === folded(wanted))
    .map((sheet) => ({ ...sheet, layout: findLayout([sheet], columns) }));
  if (sheets.length === 0) {
    const present = all.map(({ name }) => quote(name)).join(", ");
    throw invalidQuestions(`${printable(path)} has no sheet ${quote(wanted)}, only ${present}.`);
  }
  const [question = ""] = headersOf("question", columns);
  const usable = sheets.filter(({ layout }) => hasColumn(question, layout.names));
  const [chosen = sheets.find(({ rows }) => rows.length > 0) ?? sheets[0]!, ...others] = usable;
  const unread = others.map(({ name }) => quote(name)).join(", ");
  const warning = `Only the sheet ${quote(chosen.name)} is read, and not ${unread}. Choose one with --sheet.`;
  return {
    records: () =>
      tableRecords(
        chosen.rows.map((record) => ({ record })),
        chosen.layout,
      ),
    warnings: unread ? [warning] : [],
  };
}

async function sheetsOf(path: string): Promise<{ name: string; rows: string[][] }[]> {
  if (statSync(path).size > MOST_MEGABYTES * 2 ** 20) {
    const message = `${printable(path)} is over the limit of ${MOST_MEGABYTES} MB for a workbook. Save it as CSV.`;
    throw new InputError("limit-exceeded", message);
  }
  const { default: readWorkbook } = await import("read-excel-file/node");
  try {
    const sheets = await readWorkbook(path, { parseNumber: numberText });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOfCell)),
    }));
  } catch (error) {
    const message = `${printable(path)} cannot be read as an Excel workbook (${printable(messageOf(error))}). Unpack it, or save it as .xlsx or CSV.`;
    throw new InputError("invalid-file", message, { cause: error });
  }
}

/** Excel shows 15 digits, and may store 0.1 as 0.10000000000000001. */
function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

function textOfCell(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  const rounded = new Date(Math.round(cell.getTime() / 1000) * 1000);
  // A time alone is stored on the day before the calendar's first.
  return rounded.toISOString().replace(/^1899-12-3\dT|(?:T00:00:00)?\.000Z$/g, "");
}
