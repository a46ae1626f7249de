import { strip } from "@credalgraph/core/text";
import { bare, linesOf } from "./text.ts";
import type { Block, KeyValue } from "./value.ts";

const RULE = /^[-:|+ ]+$/;

/** Each Markdown table, as a list of rows keyed by the header. */
export function findTables(text: string): Block[] {
  const runs: { lines: string[]; start: number; end: number }[] = [];
  for (const { line, start, end } of linesOf(text)) {
    if (!line.includes("|")) continue;
    const run = runs.at(-1);
    if (run && /^\r?\n[ \t]*$/.test(text.slice(run.end, start))) {
      run.lines.push(line);
      run.end = end;
    } else runs.push({ lines: [line], start, end });
  }
  return runs
    .filter(({ lines }) => lines.length > 1)
    .map(({ lines, start, end }) => ({ value: rowsOf(lines), start, end }));
}

function rowsOf(lines: string[]): { fields: KeyValue[] }[] {
  const rows = lines.filter((line) => !RULE.test(line));
  const hasHeader = RULE.test(lines[1]!) || !/\d/.test(lines[0]!);
  const header = hasHeader ? cellsOf(rows.shift() ?? "") : [];
  return rows.map((row) => {
    const cells = cellsOf(row);
    // A row that lacks the bar that closes the others may have lost digits.
    if (lines[0]!.endsWith("|") && !row.endsWith("|")) cells[cells.length - 1] = "";
    return {
      fields: cells.map((cell, column): KeyValue => [header[column]?.slice(0, 200) ?? "", cell]),
    };
  });
}

function cellsOf(line: string): string[] {
  return strip(line, "|").split("|").map(bare);
}
