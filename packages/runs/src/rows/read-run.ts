import { warn } from "@credalgraph/agents/offline";
import { invalidRun, located, printable, within } from "@credalgraph/core/helpers";
import { combine, isUsable } from "@credalgraph/core/internal";
import { itemsOf } from "@credalgraph/core/kinds";
import { isCutShort } from "../files/append.ts";
import { documentItems, parseJson } from "../files/json.ts";
import { readLineBatches } from "../files/lines.ts";
import { parseRow } from "./parse-row.ts";
import { ROW_OPENING, type RunRow } from "./run-row.ts";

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
  let count = 0;
  for await (const lines of readLineBatches({ path })) {
    const first = lines[0]!.text;
    // The run was saved as one JSON list, or with each row over several lines.
    if (count === 0 && /^(?:\[|\{$)/.test(first)) {
      try {
        for await (const { place, value } of documentItems({ path }, first.startsWith("["))) {
          yield within(place, () => use(parseRow(value, String(++count))));
        }
      } catch (error) {
        throw located(path, error);
      }
      break;
    }
    for (const { text, number, ended } of lines) {
      // A batch that is running, or was killed, may have written only a part of its last row.
      if (!ended && isCutShort(ROW_OPENING, text)) {
        const found = `${printable(path)}, line ${number}, is cut short and was left out`;
        warn("cut-row", `${found}. Run \`batch\` again to finish it.`);
        break;
      }
      count++;
      yield within(`${path}, line ${number}`, () => {
        return use(parseRow(text.startsWith("{") ? parseJson(text) : text, String(number)));
      });
    }
  }
  if (count === 0) throw invalidRun(`${printable(path)} has no rows. Write a run with \`batch\`.`);
}

/** Rows as the library takes them: from `readRun`, or the parsed lines of a run's file. */
export type Rows = Iterable<RunRow | object> | AsyncIterable<RunRow | object>;

/** Reads any row that is still as a file would hold it. */
export async function* parseRows(rows: Rows): AsyncIterable<RunRow> {
  let count = 0;
  for await (const row of rows) {
    const place = String(++count);
    const isParsed = Array.isArray((row as RunRow)?.members);
    yield isParsed ? (row as RunRow) : within(`Row ${place}`, () => parseRow(row, place));
  }
}
