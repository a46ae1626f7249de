import { warn } from "@credalgraph/agents/offline";
import { printable } from "@credalgraph/core/helpers";
import { combine, isUsable } from "@credalgraph/core/internal";
import { itemsOf } from "@credalgraph/core/kinds";
import { located } from "../files/file-error.ts";
import { documentItems, parseJson } from "../files/json.ts";
import { isCutShort } from "../files/last-line.ts";
import { type Line, readLines } from "../files/lines.ts";
import { invalidRun, notARow, parseRow } from "./parse-row.ts";
import type { RunRow } from "./run-row.ts";
import { ROW_OPENING } from "./run-row.ts";

/**
 * Streams the rows of a run: those that `batch` writes, and compact ones. A fault names its line.
 *
 * @example
 * for await (const row of readRun("run.jsonl")) console.log(row.id, aggregate(row).status);
 */
export function readRun(path: string): AsyncIterable<RunRow> {
  return mapRun(path, (row) => {
    // `aggregate` would find the same faults, but by then the line is not known.
    for (const { poll } of itemsOf(row)) {
      const usable = poll.members.filter(isUsable);
      if (usable.length > 0) combine(poll, usable);
    }
    return row;
  });
}

/** Streams what `use` makes of each row, whose numbers it must check. Its faults name the line too. */
export async function* mapRun<T>(path: string, use: (row: RunRow) => T): AsyncIterable<T> {
  let isEmpty = true;
  for await (const line of readLines({ path })) {
    if (isEmpty && /^(?:\[|\{$)/.test(line.text)) {
      yield* mapDocument(path, line.text.startsWith("["), use);
      return;
    }
    // A batch that is running, or was killed, may have written only a part of its last row.
    if (!line.ended && isCutShort(ROW_OPENING, line.text)) {
      const found = `${printable(path)}, line ${line.number}, is cut short and was left out`;
      warn("cut-row", `${found}. Run \`batch\` again to finish it.`);
      break;
    }
    isEmpty = false;
    yield fromLine(line, path, use);
  }
  if (isEmpty) throw noRows(path);
}

/** A run saved as one JSON list, or with each row over several lines. */
async function* mapDocument<T>(path: string, isList: boolean, use: (row: RunRow) => T) {
  let count = 0;
  try {
    for await (const { place, value } of documentItems({ path }, isList)) {
      try {
        yield use(parseRow(value, String(++count)));
      } catch (error) {
        throw located(place, error);
      }
    }
  } catch (error) {
    throw located(path, error);
  }
  if (count === 0) throw noRows(path);
}

function noRows(path: string): Error {
  return invalidRun(`${printable(path)} has no rows. Write a run with \`batch\`.`);
}

function fromLine<T>({ text, number }: Line, path: string, use: (row: RunRow) => T): T {
  try {
    if (!text.startsWith("{")) throw notARow();
    return use(parseRow(parseJson(text), String(number)));
  } catch (error) {
    throw located(`${path}, line ${number}`, error);
  }
}

/** Rows as the library takes them: from `readRun`, or the parsed lines of a run's file. */
export type Rows = Iterable<RunRow | object> | AsyncIterable<RunRow | object>;

/** Reads any row that is still as a file would hold it. */
export async function* parseRows(rows: Rows): AsyncIterable<RunRow> {
  let count = 0;
  for await (const row of rows) {
    count++;
    try {
      yield Array.isArray((row as RunRow)?.members)
        ? (row as RunRow)
        : parseRow(row, String(count));
    } catch (error) {
      throw located(`Row ${count}`, error);
    }
  }
}
