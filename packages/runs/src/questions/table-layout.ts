import { type Columns, FIELDS, hasColumn, headersOf, namedHeaders } from "./columns.ts";

export const HEADER_SEARCH_ROWS = 100;

type Rows = readonly (readonly string[])[];

export interface Layout {
  /** From 1, as a spreadsheet counts. What comes before it is a title. 0 if there is no header. */
  headerRow: number;
  /** Without a header, the positions. */
  names: string[];
}

/** Finds the header, among the ways to split a table's opening rows. In a tie the first way wins. */
export function findLayout<Split extends { rows: Rows }>(
  splits: readonly Split[],
  columns: Columns,
): Layout & { split: Split } {
  const wanted = FIELDS.flatMap((field) => headersOf(field, columns));
  let best = { split: splits[0]!, headerRow: 1, named: 0, width: 0 };
  for (const split of splits) {
    const rows = split.rows.slice(0, HEADER_SEARCH_ROWS);
    for (const [index, row] of rows.entries()) {
      const found = wanted.filter((header) => hasColumn(header, row)).length;
      const named = found === 1 && isData(rows, index) ? 0 : found;
      // Without a known name, the widest of the first rows is shown to the user as the header.
      const width = index < 5 || named > 0 ? filled(row) : 0;
      const isWider = width > best.width && (named === 0 || index + 1 === best.headerRow);
      if (named > best.named || (named === best.named && isWider)) {
        best = { split, headerRow: index + 1, named, width };
      }
    }
  }
  const { split, headerRow } = best;
  const names = split.rows[headerRow - 1]?.map(cleaned) ?? [];
  const given = namedHeaders(columns);
  // pandas numbers the columns of a table that has no names for them.
  const isHeader =
    headerRow === 1 &&
    names.every((name) => /^\d*$/.test(name)) &&
    given.every((each) => names.includes(each));
  const isByPosition = columns.question && given.every((each) => /^\d+$/.test(each)) && !isHeader;
  return isByPosition ? withoutHeader(splits, given) : { split, headerRow, names };
}

export function cleaned(cell: string): string {
  return cell
    .replace(/\r+\n?/g, "\n")
    .replaceAll("\0", "")
    .trim();
}

function filled(row: readonly string[]): number {
  return row.filter((cell) => cell.trim()).length;
}

/**
 * Whether a row in which one cell reads "question" merely has that value. A title is narrower than
 * the header, or has a date or a number in it, or an empty row below it.
 */
function isData(rows: Rows, index: number): boolean {
  const row = rows[index]!;
  const width = Math.max(2, filled(row));
  const top = rows
    .slice(0, index)
    .find((other) => other.length === row.length && filled(other) >= width);
  if (!top) return false;
  const isTitle = filled(rows[index - 1]!) === 0 || top.some((cell) => /\b\d+\b/.test(cell));
  return !isTitle || row.some((cell) => /[.?!]$/.test(cell));
}

/** Takes the split under which the most rows have one width that holds every position. */
function withoutHeader<Split extends { rows: Rows }>(splits: readonly Split[], given: string[]) {
  const needed = Math.max(...given.map(Number));
  const shapes = splits.map((split) => {
    const widths = split.rows.filter(filled).map((row) => row.length);
    const counts = new Map<number, number>();
    for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
    const [width = 0, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
    // Where one column would do, a few commas in its text do not make it several.
    const isTable = width > 1 && (needed > 1 || count >= 0.9 * widths.length);
    return { split, width, score: isTable ? (width >= needed ? 1 : 0) + count / widths.length : 0 };
  });
  // Text often holds commas, and seldom the delimiters that come after them.
  const best = shapes.reduce((a, b) => (b.score > 0 && b.score >= a.score ? b : a));
  const names = Array.from({ length: best.width }, (_, i) => String(i + 1));
  return { split: best.split, headerRow: 0, names };
}
