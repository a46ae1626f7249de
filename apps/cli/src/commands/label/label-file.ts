import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, invalidFile, largest, printable } from "@credalgraph/core/helpers";
import {
  answerCell,
  DRAW_ORDER,
  exactCell,
  fileError,
  type LabelRecord,
  onFile,
  PRIVATE_FILE,
  readLabels,
  textCell,
} from "@credalgraph/runs/internal";
import { stringify } from "csv-stringify/sync";
import writeFileAtomic from "write-file-atomic";
import type { Item } from "./item.ts";

const COLUMNS = ["id", "answer", "question", "candidates", DRAW_ORDER];
/** Excel's cells hold 32,767 characters, and spill the rest into other rows. */
const LONGEST_CELL = 30_000;

export type LabelFile = ReturnType<typeof labelFile>;

/** A CSV of labels. It keeps the user's own rows and columns, and is replaced whole or not at all. */
export async function openLabelFile(given: string, encoding: string): Promise<LabelFile> {
  try {
    const path = existsSync(given) ? realpathSync(given) : given;
    accessSync(dirname(path), constants.W_OK);
    const version = versionOf(path);
    const records = existsSync(path) ? await readLabels(given, encoding) : [];
    if (canHoldLabels(path, records)) return labelFile(path, records, version);
    const message = `${printable(given)} is not a CSV of labels, so it is left as it is. Name another file, or save it as CSV.`;
    throw invalidFile(message);
  } catch (error) {
    throw fileError("write", given, error);
  }
}

function labelFile(path: string, records: readonly LabelRecord[], version: string) {
  let header = records[0]?.source.names ?? COLUMNS;
  const answerAt = header.indexOf(records[0]?.column ?? "answer");
  let lastDrawn = largest([0, ...records.map(({ drawOrder }) => drawOrder)]);
  /** In the file's order: the rows that it had, by their records, and new ones by their names. */
  const lines = new Map<LabelRecord | string, ReturnType<typeof lineOf>>();
  for (const record of records) lines.set(record, lineOf(record.source.values.map(String)));

  function fill(item: Item, answer: string): void {
    const key = item.record ?? item.name;
    const known = lines.get(key)?.cells;
    const cells = header.map((column, i) => {
      if (i === answerAt) return answerCell(answer);
      if (known) return known[i] ?? "";
      const name = column.toLowerCase();
      return name === DRAW_ORDER ? String(++lastDrawn) : cellOf(name, item);
    });
    lines.set(key, lineOf(cells));
  }

  function save(): void {
    if (versionOf(path) !== version) {
      const message = `Another program has changed ${printable(path)}, so the last reply was not saved. Close it, and repeat this command.`;
      throw new InputError("run-in-use", message);
    }
    const text = [lineOf(header), ...lines.values()].map((line) => line.text).join("");
    const options = existsSync(path) ? {} : { mode: PRIVATE_FILE };
    // Without the mark, Excel reads and saves the file in a local encoding.
    onFile("write", path, () => writeFileAtomic.sync(path, `\ufeff${text}`, options));
    version = versionOf(path);
  }

  return {
    records,
    isEmpty: () => lines.size === 0,
    /** Gives a new file a column for the policy, if any of these has one. */
    prepareFor(items: readonly Item[]): void {
      if (lines.size === 0 && items.some(({ policy }) => policy)) header = [...COLUMNS, "policy"];
    },
    /** An empty answer leaves a blank to fill in. */
    setAnswer(items: readonly Item[], answer: string): void {
      for (const item of items) fill(item, answer);
      save();
    },
    /** Takes back an answer, or the blank that a skip left. */
    clearAnswer(item: Item): void {
      if (!lines.delete(item.name)) fill(item, "");
      save();
    },
  };
}

/** A run also has ids and answers, and a workbook or a note would be destroyed. */
function canHoldLabels(path: string, [first]: LabelRecord[]): boolean {
  if (!existsSync(path)) return !/\.(?:xlsx|jsonl?)$/i.test(path);
  if (!statSync(path).isFile()) return false;
  const text = readFileSync(path, "latin1").replaceAll("\0", "");
  if (text.startsWith("PK\x03\x04")) return false;
  return first ? Boolean(first.source.isText) : text === "" || /\bid\W+answer\b/i.test(text);
}

function cellOf(column: string, item: Item): string {
  const { name, candidates, isOpenEnded } = item;
  if (column === "id") return exactCell(name);
  if (column === "candidates") return isOpenEnded ? "" : shortened(candidates.join(" | "));
  return column === "question" || column === "policy"
    ? shortened(item[column].replace(/\r\n?/g, "\n"))
    : "";
}

function shortened(text: string): string {
  const half = LONGEST_CELL / 2;
  return text.length > LONGEST_CELL ? `${text.slice(0, half)} […] ${text.slice(-half)}` : text;
}

function lineOf(cells: readonly string[]) {
  // A spreadsheet that splits at semicolons or tabs would find new cells in unquoted text.
  return { cells, text: stringify([cells.map(textCell)], { quoted_match: /[;\t|]/ }) };
}

function versionOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  return found ? `${found.ino} ${found.size} ${found.mtimeMs}` : "";
}
