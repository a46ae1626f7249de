import { invalidQuestions, isObject, quote } from "@credalgraph/core/helpers";
import { CELL_NAMES, CELLS } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import { structureIn } from "./cell-text.ts";

export const FIELDS = [
  "id",
  "question",
  "candidates",
  "answer",
  "answers",
  "baseline",
  "group",
  "instructions",
  ...CELL_NAMES,
] as const;

/** Read only where `columns` names them: a stray column must not become the trusted prompt. */
export const ON_REQUEST: readonly Field[] = ["instructions", ...CELL_NAMES];

/** These may take several columns. */
const SPANNING = [
  "question",
  "candidates",
  ...CELL_NAMES.filter((name) => CELLS[name].spansColumns),
];

export type Field = (typeof FIELDS)[number];

/**
 * Where each field is, if not under its own name: a header, a path such as "inputs.text", or a
 * position from "1" in a file with no header. With "", the field is not read.
 */
export type Columns = {
  [F in Field]?: F extends "question" | "candidates" | "compare" | "ground"
    ? string | string[]
    : string;
};

/** A row or an object, as the file has it. */
export interface FileRecord {
  /** Such as "row 7". */
  place: string;
  names: readonly string[];
  values: readonly unknown[];
  /** It comes from a table, in which a list can only be written as text. */
  isText?: boolean;
  /** Its names are positions. */
  hasNoHeader?: boolean;
  /** Why it cannot be read at all. */
  fault?: string | undefined;
  /** Why each of its values cannot be read, which matters only in a column that is used. */
  faults?: readonly (string | undefined)[];
}

/** Streams a file's records, from the start each time. */
export type Records = () => AsyncIterable<FileRecord>;

/** A value in one record, under the name that the file gives it. */
export interface Cell {
  column: string;
  value: unknown;
}

export function checkColumns(columns: Columns): void {
  for (const field of Object.keys(columns) as Field[]) {
    if (!FIELDS.includes(field)) {
      throw invalidQuestions(
        `There is no field ${quote(field)}. Use one of: ${FIELDS.join(", ")}.`,
      );
    }
    if (!SPANNING.includes(field) && headersOf(field, columns).length > 1) {
      throw invalidQuestions(`The field ${field} is given several columns. Choose one.`);
    }
  }
}

export function headersOf(field: Field, columns: Columns): string[] {
  return [columns[field] ?? (ON_REQUEST.includes(field) ? [] : field)].flat().filter(Boolean);
}

export function namedHeaders(columns: Columns): string[] {
  return FIELDS.flatMap((field) => (columns[field] ? headersOf(field, columns) : []));
}

/** The position of the name that spells a header, whatever its case and spacing, or else -1. */
function positionOf(header: string, names: readonly string[]): number {
  const exact = names.indexOf(header);
  if (exact >= 0 && exact === names.lastIndexOf(header)) return exact;
  const wanted = folded(header);
  const alike = [...names.keys()].filter((i) => folded(names[i]!) === wanted);
  if (alike.length <= 1) return alike[0] ?? -1;
  throw invalidQuestions(`${alike.length} columns are named ${quote(header)}. Rename one.`);
}

/** A path as its steps. "turns[0].text" is "turns.0.text". */
export function stepsOf(path: string): string[] {
  return path.replace(/\[(\d+)\]/g, ".$1").split(".");
}

/** Whether one of the names is this header, or the start of this path. */
export function hasColumn(header: string, names: readonly string[]): boolean {
  const wanted = [header, stepsOf(header)[0]!].map(folded);
  return names.some((name) => wanted.includes(folded(name)));
}

/** The record, which is faulty if its cell under any of these headers is. */
export function checkedIn(headers: readonly string[], record: FileRecord): FileRecord {
  const { names, faults } = record;
  if (record.fault || !faults?.some(Boolean)) return record;
  const found = headers
    .flatMap((header) => [header, stepsOf(header)[0]!])
    .map((header) => positionOf(header, names))
    .find((at) => faults[at]);
  if (found === undefined) return record;
  const place = `${record.place}, column ${quote(names[found])}`;
  return { ...record, place, fault: faults[found] };
}

/** The cell under a header or, if there is no such header, at the end of that path. */
export function cellAt(
  header: string,
  { names, values }: Pick<FileRecord, "names" | "values">,
): Cell | undefined {
  const at = positionOf(header, names);
  if (at >= 0) return { column: names[at]!.trim(), value: values[at] };
  const [first, ...rest] = stepsOf(header);
  if (rest.length === 0) return undefined;
  const outer = structureIn(values[positionOf(first!, names)]);
  if (!isObject(outer) && !Array.isArray(outer)) return undefined;
  const inner = cellAt(rest.join("."), { names: Object.keys(outer), values: Object.values(outer) });
  return inner && { column: header, value: inner.value };
}
