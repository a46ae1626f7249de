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

/** A CSV of labels. It keeps the user's own rows and columns, and is replaced whole or not at all. */
export class LabelFile {
  readonly records: readonly LabelRecord[];
  readonly #path: string;
  #header: readonly string[];
  readonly #answerAt: number;
  /** In the file's order: the rows that it had, by their records, and new ones by their names. */
  readonly #lines = new Map<LabelRecord | string, ReturnType<typeof lineOf>>();
  #version: string;
  #lastDrawn: number;

  private constructor(path: string, records: LabelRecord[], version: string) {
    [this.#path, this.records, this.#version] = [path, records, version];
    this.#header = records[0]?.source.names ?? COLUMNS;
    this.#answerAt = this.#header.indexOf(records[0]?.column ?? "answer");
    this.#lastDrawn = largest([0, ...records.map(({ drawOrder }) => drawOrder)]);
    for (const record of records) this.#lines.set(record, lineOf(record.source.values.map(String)));
  }

  static async open(given: string, encoding: string): Promise<LabelFile> {
    try {
      const path = existsSync(given) ? realpathSync(given) : given;
      accessSync(dirname(path), constants.W_OK);
      const version = versionOf(path);
      const records = existsSync(path) ? await readLabels(given, encoding) : [];
      if (!canHoldLabels(path, records)) {
        const message = `${printable(given)} is not a CSV of labels, so it is left as it is. Name another file, or save it as CSV.`;
        throw invalidFile(message);
      }
      return new LabelFile(path, records, version);
    } catch (error) {
      throw fileError("write", given, error);
    }
  }

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  /** Gives a new file a column for the policy, if any of these has one. */
  prepareFor(items: readonly Item[]): void {
    if (this.isEmpty && items.some(({ policy }) => policy)) this.#header = [...COLUMNS, "policy"];
  }

  /** An empty answer leaves a blank to fill in. */
  setAnswer(items: readonly Item[], answer: string): void {
    for (const item of items) this.#fill(item, answer);
    this.#save();
  }

  /** Takes back an answer, or the blank that a skip left. */
  clearAnswer(item: Item): void {
    if (!this.#lines.delete(item.name)) this.#fill(item, "");
    this.#save();
  }

  #fill(item: Item, answer: string): void {
    const key = item.record ?? item.name;
    const known = this.#lines.get(key)?.cells;
    const cells = this.#header.map((column, i) => {
      if (i === this.#answerAt) return answerCell(answer);
      if (known) return known[i] ?? "";
      const name = column.toLowerCase();
      return name === DRAW_ORDER ? String(++this.#lastDrawn) : cellOf(name, item);
    });
    this.#lines.set(key, lineOf(cells));
  }

  #save(): void {
    if (versionOf(this.#path) !== this.#version) {
      const message = `Another program has changed ${printable(this.#path)}, so the last reply was not saved. Close it, and repeat this command.`;
      throw new InputError("run-in-use", message);
    }
    const lines = [lineOf(this.#header), ...this.#lines.values()];
    const text = lines.map((line) => line.text).join("");
    const options = existsSync(this.#path) ? {} : { mode: PRIVATE_FILE };
    // Without the mark, Excel reads and saves the file in a local encoding.
    onFile("write", this.#path, () => writeFileAtomic.sync(this.#path, `\ufeff${text}`, options));
    this.#version = versionOf(this.#path);
  }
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
