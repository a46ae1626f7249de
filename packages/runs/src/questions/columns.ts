import { InputError, quote } from "@credalgraph/core/internal";
import { folded } from "../labels.ts";

export const FIELDS = [
  "id",
  "question",
  "candidates",
  "answer",
  "answers",
  "baseline",
  "verify",
  "instructions",
] as const;

/** Read only where `columns` names them: a stray column must not become the trusted prompt. */
const ON_REQUEST: readonly Field[] = ["verify", "instructions"];

export type Field = (typeof FIELDS)[number];

/** The headers or keys that hold each field, where they differ from its name. */
export type Columns = { [F in Field]?: F extends "candidates" ? string | string[] : string };

/** A field's value in one row, under the name that the file gives it. */
export interface Cell {
  column: string;
  value: unknown;
}

/** A row as the file has it. Only `candidates` can have several cells. */
export interface Entry {
  /** Such as "row 7". */
  place: string;
  cells: Record<Field, Cell[]>;
  /** Why the row cannot be read at all. */
  fault?: string | undefined;
}

export function invalidQuestions(message: string): InputError {
  return new InputError("invalid-questions", message);
}

export function checkColumns(columns: Columns): void {
  for (const [field, headers] of Object.entries(columns)) {
    if (!FIELDS.includes(field as Field)) {
      throw invalidQuestions(
        `There is no field ${quote(field)}. Use one of: ${FIELDS.join(", ")}.`,
      );
    }
    if (field !== "candidates" && Array.isArray(headers) && headers.length > 1) {
      throw invalidQuestions(`The field ${field} is given several columns. Choose one.`);
    }
  }
}

export function headersOf(field: Field, columns: Columns): string[] {
  return [columns[field] ?? (ON_REQUEST.includes(field) ? [] : field)].flat();
}

/** The positions of the names that spell a header, whatever their case and spacing. */
export function positionsOf(header: string, names: readonly string[]): number[] {
  const wanted = folded(header);
  const alike = [...names.keys()].filter((i) => folded(names[i]!) === wanted);
  const exact = alike.filter((i) => names[i] === header);
  return exact.length === 1 ? exact : alike;
}

/** Finds each field among a header's names, and gives what picks the cells from a row under it. */
export function cellPicker(
  names: readonly string[],
  columns: Columns,
): (values: readonly unknown[]) => Entry["cells"] {
  const found = FIELDS.map((field) => {
    const positions = headersOf(field, columns).flatMap((header) => {
      const matches = positionsOf(header, names);
      if (matches.length <= 1) return matches;
      throw invalidQuestions(`${matches.length} columns are named ${quote(header)}. Rename one.`);
    });
    return { field, positions };
  });
  return (values) => {
    const cellAt = (i: number): Cell => ({ column: names[i]!.trim(), value: values[i] });
    const cells = found.map(({ field, positions }) => [field, positions.map(cellAt)]);
    return Object.fromEntries(cells);
  };
}

/** Warnings about columns that look like a field which is read only on request. */
function unreadColumns(names: readonly string[], columns: Columns): string[] {
  const named = Object.values(columns).flat().map(folded);
  return ON_REQUEST.filter(
    (field) => !columns[field] && !named.includes(field) && positionsOf(field, names).length > 0,
  ).map((field) => `The column "${field}" is ignored. To use it, add --column ${field}=${field}.`);
}

/** A file needs its question column, and every column that the user named. Returns any warnings. */
export function requireColumns(names: readonly string[], columns: Columns): string[] {
  for (const field of FIELDS.filter((each) => each === "question" || columns[each])) {
    const missing = headersOf(field, columns).find((name) => !positionsOf(name, names).length);
    if (missing === undefined) continue;
    const present = names.filter((name) => name.trim()).slice(0, 20);
    throw invalidQuestions(
      `There is no column ${quote(missing)}, only ${present.map(quote).join(", ") || "empty ones"}. Name the right one with --column ${field}=HEADER.`,
    );
  }
  return unreadColumns(names, columns);
}
