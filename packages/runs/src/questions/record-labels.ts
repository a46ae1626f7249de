// Where a question file keeps the right answers to a record: whole in one column, or a field in each.

import { isBlank, isObject } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import {
  type Answers,
  conventionIn,
  fieldsOf,
  isField,
  labelsAsText,
  readFieldLabels,
  readPartLabels,
} from "@credalgraph/core/kinds/record";
import { folded } from "@credalgraph/core/text";
import { structureIn } from "./cell-text.ts";
import { type Cell, type Columns, cellAt, type FileRecord, type Records } from "./columns.ts";
import { mapColumns } from "./map-columns.ts";
import type { Row } from "./row.ts";

/** As `mapColumns`, with every column that holds right answers under `answer`. */
export async function mapRecordColumns(records: Records, given: Columns, schema: JsonSchema) {
  const holdsLabels = (column: string) =>
    fieldsOf(schema).some(({ name }) => pathsOf(name, [column]).length > 0);
  const own = { ...(holdsLabels("group") && { group: "" }), ...given };
  const { answer = "" } = given;
  const map = await mapColumns(records, { ...own, candidates: "", answer, answers: "" }, false);
  if (given.answer !== undefined) return map;
  if (map.ignored.some(holdsLabels)) map.columns.answer = map.ignored.filter(holdsLabels);
  return { ...map, ignored: map.ignored.filter((column) => !holdsLabels(column)) };
}

export async function conventionsOf(records: Records, columns?: string[], schema?: JsonSchema) {
  if (!columns || !schema) return new Map();
  const fields = fieldsOf(schema).filter(isField);
  const shown = new Map(fields.map(({ name }) => [name, new Set<string>()]));
  for await (const record of records()) {
    for (const field of fields) {
      const value = cellOf(field.name, columns, record)?.value;
      const convention = typeof value === "string" && conventionIn(field, value);
      if (convention) shown.get(field.name)!.add(convention);
    }
  }
  return shown;
}

/** A row's right answer and baseline, as JSON. Whatever is wrong with them is a fault of the row. */
export function readRecordLabels(row: Row, schema: JsonSchema) {
  const readWhole = (field: "answer" | "baseline") => {
    const cell = row.cells(field).find((cell) => cell && isWhole(cell, schema));
    const read = () => readFieldLabels(schema, structureIn(cell!.value), "invalid-questions");
    return cell && row.read(field, read, cell.column);
  };
  const asText = (labels: Answers | undefined) =>
    labels?.size ? labelsAsText(schema, labels) : undefined;
  const right = asText(readWhole("answer") ?? readByColumn(row, schema));
  return { answers: right ? [right] : [], baseline: asText(readWhole("baseline")), spellings: [] };
}

/** A cell is the whole record unless it is a part of one, such as a field that is named "answer". */
function isWhole({ column, value }: Cell, schema: JsonSchema): boolean {
  const names = fieldsOf(schema).map(({ name }) => folded(name));
  const own = folded(column).replace(/^answer\./, "");
  if (isBlank(value) || names.some((name) => name.startsWith(`${own}.`))) return false;
  return isObject(structureIn(value)) || !names.includes(own);
}

/** An empty cell says "not stated" of an optional field, unless the whole row is unlabelled. */
function readByColumn(row: Row, schema: JsonSchema): Answers | undefined {
  const { columns, conventions } = row.file;
  const cells = fieldsOf(schema).flatMap((field) => {
    const cell = cellOf(field.name, columns.answer ?? [], row.record);
    return cell ? [{ field, ...cell }] : [];
  });
  if (cells.every(({ value }) => isBlank(value))) return undefined;
  const labels = cells.flatMap(({ field, column, value }) => {
    if (isBlank(value) && value !== null && !field.isOptional) return [];
    const given = isBlank(value) ? null : isField(field) ? value : structureIn(value);
    const read = () =>
      readPartLabels(field, given, "invalid-questions", conventions.get(field.name));
    return row.read("answer", read, column) ?? [];
  });
  return new Map(labels);
}

/** The paths by which these columns may hold a field. */
function pathsOf(name: string, columns: readonly string[]): string[] {
  return [`answer.${name}`, name].filter((path) =>
    columns.some((column) => `${folded(path)}.`.startsWith(`${folded(column)}.`)),
  );
}

/** Undefined if the file has no column for it. A JSON row may leave out a key that others have. */
function cellOf(name: string, columns: readonly string[], record: FileRecord): Cell | undefined {
  const paths = pathsOf(name, columns);
  const cell = paths.map((path) => cellAt(path, record)).find(Boolean);
  return cell ?? (paths[0] === undefined ? undefined : { column: paths[0], value: undefined });
}
