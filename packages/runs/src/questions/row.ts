// Reads the cells of one record. What its labels name is left open, since the whole file decides that.

import type { PanelInput } from "@credalgraph/agents";
import { InputError, isBlank, isObject, quote } from "@credalgraph/core/helpers";
import { checkCandidates } from "@credalgraph/core/internal";
import type { CellName, CellReader, KindInput } from "@credalgraph/core/kinds";
import { CELL_NAMES, CELLS, cellText, KINDS, kindAskedBy } from "@credalgraph/core/kinds";
import { idText } from "../labels.ts";
import { groupOf } from "../rows/groups.ts";
import { type Choice, candidateList, choicesIn, labelsOf } from "./candidate-list.ts";
import { isBracketed, splitList, structureIn } from "./cell-text.ts";
import {
  type Cell,
  cellAt,
  type Field,
  type FileRecord,
  invalidQuestions,
  stepsOf,
} from "./columns.ts";
import type { ColumnMap } from "./map-columns.ts";
import type { Separators } from "./separators.ts";

/** One record's fields, with what is wrong in them. A faulty field is undefined. */
export class Row {
  readonly record: FileRecord;
  readonly faults: string[] = [];
  readonly faultyFields = new Set<Field>();
  /** What was read in a way that the user should know of. */
  readonly remarks: string[] = [];
  readonly id: string | undefined;
  readonly question: PanelInput["question"] | undefined;
  readonly choices: Choice[] | undefined;
  /** The spellings of each distinct answer. */
  readonly labels: Record<"answer" | "answers", string[][]> = { answer: [], answers: [] };
  readonly baseline: string | undefined;
  readonly group: string | undefined;
  readonly instructions: string | undefined;
  /** The cells that ask for a kind of question, such as an answer to verify. */
  readonly kindInput: Pick<KindInput, CellName> = {};
  readonly #columns: ColumnMap["columns"];
  readonly #separators: Separators;

  constructor(record: FileRecord, columns: ColumnMap["columns"], separators: Separators) {
    this.#separators = separators;
    this.record = record;
    this.#columns = columns;
    if (record.fault) {
      this.faults.push(`${record.place}: ${record.fault}`);
      return;
    }
    const textOf = (field: Field) => this.#filled(field, cellText);
    this.id = this.#read("id", ([cell]) => cell && idIn(cell));
    const { defaultQuestion } = KINDS[kindAskedBy(columns as KindInput, true)];
    this.question = this.#read("question", (cells) => questionIn(cells, defaultQuestion));
    this.choices = this.#read("candidates", (cells) => this.#choicesIn(cells));
    this.group = this.#filled("group", (group) => groupOf({ group }));
    this.instructions = textOf("instructions")?.trim();
    for (const name of CELL_NAMES) {
      const value = this.#read(name, (cells) => kindCellIn(cells, CELLS[name]));
      if (value !== undefined) Object.assign(this.kindInput, { [name]: value });
    }
    if (KINDS[kindAskedBy(this.kindInput, true)].filter) {
      this.labels.answer = [this.#wholeLabel("answer") ?? []].flat().map((label) => [label]);
      this.baseline = this.#wholeLabel("baseline");
      return;
    }
    this.labels.answer = this.#filled("answer", (value) => [this.#spellingsIn(value)]) ?? [];
    this.labels.answers = this.#filled("answers", (value) => this.#answersIn(value)) ?? [];
    this.baseline = textOf("baseline");
  }

  /** Does something with a field, and keeps any `InputError` as a fault in its column. */
  attempt<T>(field: Field, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      const names = this.#cells(field).flatMap((cell) => (cell ? quote(cell.column) : []));
      const column = names.join(", ") || quote(this.#columns[field]?.[0] ?? field);
      this.faultyFields.add(field);
      return this.#keep(error, column);
    }
  }

  /** The same for a column that is named. */
  attemptIn<T>(column: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      return this.#keep(error, quote(column));
    }
  }

  /** A list then gives each item an answer, and is no list of answers that are all right. */
  #wholeLabel(field: "answer" | "baseline"): string | undefined {
    const kind = KINDS[kindAskedBy(this.kindInput, true)];
    const offered =
      this.faults.length === 0 &&
      this.attempt(kind.inputs[0] as Field, () => kind.frame(this.kindInput));
    if (!offered) return undefined;
    return this.#filled(field, (value) =>
      kind.readLabel(offered, structureIn(value), "invalid-questions"),
    );
  }

  #keep({ message }: InputError, column: string): undefined {
    this.faults.push(`${this.record.place}, column ${column}: ${message}`);
  }

  #cells(field: Field): (Cell | undefined)[] {
    return this.#columns[field]?.map((header) => cellAt(header, this.record)) ?? [];
  }

  #read<T>(field: Field, parse: (cells: (Cell | undefined)[]) => T): T | undefined {
    const cells = this.#cells(field);
    return this.attempt(field, () => parse(cells));
  }

  #filled<T>(field: Field, parse: (value: unknown) => T): T | undefined {
    return this.#read(field, ([cell]) => (isBlank(cell?.value) ? undefined : parse(cell!.value)));
  }

  #choicesIn(cells: (Cell | undefined)[]): Choice[] | undefined {
    if (cells.every((cell) => isBlank(cell?.value))) return undefined;
    const choices =
      cells.length === 1
        ? choicesIn(cells[0]!.value, this.#separators.candidates)
        : cells.map((cell) => ({
            text: isBlank(cell?.value) ? undefined : cellText(cell!.value),
            key: cell && !this.record.hasNoHeader ? stepsOf(cell.column).at(-1) : undefined,
          }));
    const texts = choices.flatMap(({ text }) => text ?? []);
    const labels = labelsOf(candidateList(choices));
    checkCandidates(labels.length > 1 ? labels : texts);
    if (labels.some(isBlank)) throw invalidQuestions("A candidate is empty. Remove it.");
    if (labels.length < texts.length) {
      this.remarks.push("A candidate is listed twice, and the repeat is dropped.");
    }
    return choices;
  }

  #spellingsIn(value: unknown): string[] {
    const list = structureIn(value);
    if (typeof value !== "string") return textsIn(value);
    // "[0, 1]" is an interval, and in JSON a list would not have been quoted.
    if (!Array.isArray(list) || !list.every((each) => typeof each === "string")) return [value];
    if (list.length === 0 || this.choices) return [value];
    this.remarks.push(
      this.record.isText
        ? "The answer is a list, and each of its items counts as right."
        : "The answer is text that looks like a list. To read it as one, name its column in --column answers=HEADER.",
    );
    return this.record.isText ? textsIn(list) : [value];
  }

  #answersIn(value: unknown): string[][] {
    const list = structureIn(value);
    if (Array.isArray(list)) return list.map(textsIn);
    if (typeof list !== "string") return [textsIn(list)];
    if (isBracketed(list)) {
      throw invalidQuestions('This list cannot be read. Write it as JSON: ["yes", "no"].');
    }
    const separator = this.#separators.answers;
    const answers = splitList(list.trim(), separator, true);
    if (separator === "," && answers.length > 1) {
      this.remarks.push(
        "The answers are split at their commas. To keep a cell whole, name its column in --column answer=HEADER.",
      );
    }
    return answers.map((answer) => [answer]);
  }
}

function kindCellIn(cells: (Cell | undefined)[], reader: CellReader): unknown {
  if (cells.length === 0) return undefined;
  const value = cells.length > 1 ? cells.map((cell) => cell?.value) : cells[0]?.value;
  return reader.read(value, structureIn(value));
}

function idIn({ value }: Cell): string {
  if (isBlank(value)) throw invalidQuestions("The id is empty. Give each row one of its own.");
  return idText(value).trim();
}

function questionIn(cells: (Cell | undefined)[], otherwise?: string): PanelInput["question"] {
  const values = cells.map((cell) => cell?.value).filter((value) => !isBlank(value));
  const [only] = values;
  if (only === undefined) {
    if (otherwise) return otherwise;
    throw invalidQuestions("The question is empty. Write it, or remove the row.");
  }
  if (values.length === 1 && Array.isArray(only)) return only;
  return values.map((value) => cellText(value).trim()).join("\n\n");
}

/** One spelling or a list of them, each perhaps under `text`, as in SQuAD. */
function textsIn(value: unknown): string[] {
  const held = (each: unknown) => (isObject(each) ? each.text : each);
  const texts = [held(value)].flat().map((each) => cellText(held(each)));
  return texts.filter((text) => !isBlank(text));
}
