import type { Answers, Field, List } from "@credalgraph/core/kinds/record";
// Where a question file keeps the right answers to a record: whole in one column, or a field in each.

import { isBlank, isObject } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import {
  conventionIn,
  fieldsOf,
  isField,
  labelsAsText,
  readFieldLabels,
  readPartLabels,
} from "@credalgraph/core/kinds/record";
import { folded } from "@credalgraph/core/text";
import { structureIn } from "./cell-text.ts";
import { type Columns, cellAt, type FileRecord, type Records } from "./columns.ts";
import { type ColumnMap, mapColumns } from "./map-columns.ts";
import type { Question } from "./question.ts";
import type { Row } from "./row.ts";

/** Columns that a `Row` is not to read, since a record has no candidates and no label of one value. */
export const NOT_OF_A_RECORD = { candidates: [], answer: [], answers: [], baseline: [] };

/** As `mapColumns`, with every column that holds right answers under `answer`. */
export async function mapRecordColumns(
  records: Records,
  given: Columns,
  schema: JsonSchema,
): Promise<ColumnMap> {
  const { answer = "" } = given;
  const paths = fieldsOf(schema).flatMap(({ name }) => [name, `answer.${name}`].map(folded));
  const holdsLabels = (column: string) =>
    paths.some((path) => `${path}.`.startsWith(`${folded(column)}.`));
  const own = { ...(holdsLabels("group") && { group: "" }), ...given };
  const map = await mapColumns(records, { ...own, candidates: "", answer, answers: "" }, false);
  if (given.answer !== undefined) return map;
  const labelled = map.ignored.filter(holdsLabels);
  const columns = labelled.length > 0 ? { ...map.columns, answer: labelled } : map.columns;
  return { ...map, columns, ignored: map.ignored.filter((column) => !holdsLabels(column)) };
}

/** For each field, the decimal marks or the orders of day and month that its column shows. */
export type Conventions = ReadonlyMap<string, ReadonlySet<string>>;

export async function conventionsOf(
  records: Records,
  { answer = [] }: ColumnMap["columns"],
  schema: JsonSchema,
): Promise<Conventions> {
  const fields = fieldsOf(schema);
  const shown = new Map(fields.map(({ name }) => [name, new Set<string>()]));
  if (answer.length === 0) return shown;
  for await (const record of records()) {
    for (const field of fields) {
      const { value } = cellFor(field, answer, record) ?? {};
      const convention = typeof value === "string" && isField(field) && conventionIn(field, value);
      if (convention) shown.get(field.name)!.add(convention);
    }
  }
  return shown;
}

/** A row's right answer and baseline, as JSON. Whatever is wrong with them is a fault of the row. */
export function recordLabelsIn(
  row: Row,
  { answer = [], baseline = [] }: ColumnMap["columns"],
  schema: JsonSchema,
  conventions: Conventions,
): Pick<Question, "answers" | "baseline"> {
  const read = (column: string, value: unknown) =>
    row.attemptIn(column, () => readFieldLabels(schema, value, "invalid-questions"));
  const fields = fieldsOf(schema);
  const whole = (columns: string[]) => {
    const cells = columns.flatMap((header) => cellAt(header, row.record) ?? []);
    const cell = cells.find(
      ({ column, value }) => !isBlank(value) && isWhole(column, value, fields),
    );
    return cell && read(cell.column, structureIn(cell.value));
  };
  const asText = (labels: Answers | undefined) =>
    labels?.size ? labelsAsText(schema, labels) : undefined;
  const right = asText(whole(answer) ?? byColumn(row, answer, fields, conventions));
  return { answers: right ? [right] : [], baseline: asText(whole(baseline)) };
}

/** A column is the whole record unless it is a part of one, such as a field that is named "answer". */
function isWhole(column: string, value: unknown, fields: readonly (Field | List)[]): boolean {
  const name = folded(column).replace(/^answer\./, "");
  if (fields.some((field) => folded(field.name).startsWith(`${name}.`))) return false;
  return isObject(structureIn(value)) || !fields.some((field) => folded(field.name) === name);
}

/** An empty cell says "not stated" of an optional field, unless the whole row is unlabelled. */
function byColumn(
  row: Row,
  columns: readonly string[],
  fields: readonly (Field | List)[],
  conventions: Conventions,
) {
  const cells = fields.flatMap((field) => {
    const cell = cellFor(field, columns, row.record);
    return cell ? [{ field, ...cell }] : [];
  });
  if (cells.every(({ value }) => isBlank(value))) return undefined;
  const labels = cells.flatMap(({ field, column, value }) => {
    if (isBlank(value) && value !== null && !field.isOptional) return [];
    const given = isBlank(value) ? null : isField(field) ? value : structureIn(value);
    const read = () =>
      readPartLabels(field, given, "invalid-questions", conventions.get(field.name));
    return row.attemptIn(column, read) ?? [];
  });
  return new Map(labels);
}

/** Undefined if the file has no column for it. A JSON row may leave out a key that others have. */
function cellFor({ name }: Field | List, columns: readonly string[], record: FileRecord) {
  const headers = [`answer.${name}`, name].filter((path) =>
    columns.some((column) => `${folded(path)}.`.startsWith(`${folded(column)}.`)),
  );
  const cell = headers.map((header) => cellAt(header, record)).find(Boolean);
  return cell ?? (headers[0] === undefined ? undefined : { column: headers[0], value: undefined });
}
