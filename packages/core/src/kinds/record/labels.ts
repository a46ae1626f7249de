// A record as a person gives it: the right answer in a file, or an answer in a review.

import type { ErrorCode } from "../../error-code.ts";
import { InputError, quote } from "../../errors.ts";
import { isObject } from "../../json.ts";
import type { JsonSchema } from "../../question/spec.ts";
import type { Verdict } from "../../verdict/verdict.ts";
import { type Field, NOT_STATED } from "./field.ts";
import { fieldsOf, readSchema } from "./read-schema.ts";
import { type Conventions, readValue, textOfValue } from "./read-value.ts";
import { withoutUnit } from "./same-value.ts";
import { recordOf, valueAt } from "./value.ts";

/**
 * The right answer to each field that has one. Null says "not stated", as does leaving out a field
 * that is optional. Leaving out any other, or empty text, says nothing.
 */
export function readFieldLabels(
  schema: JsonSchema,
  given: unknown,
  code: ErrorCode,
): Map<string, string> {
  const record = recordIn(given, code);
  const fields = fieldsOf(schema);
  const unknownKey = findUnknownKey(record, fields, "");
  if (unknownKey !== undefined) {
    throw new InputError(
      code,
      `The schema has no field ${quote(unknownKey)}. Remove it, or fix its spelling.`,
    );
  }
  const labels = fields.flatMap((field): [string, string][] => {
    const value = valueAt(record, field.name);
    const isBlank = typeof value === "string" && !value.trim();
    return isBlank || (value === undefined && !field.isOptional)
      ? []
      : [[field.name, readFieldLabel(field, value, code)]];
  });
  return new Map(labels);
}

export function readFieldLabel(
  field: Field,
  value: unknown,
  code: ErrorCode,
  column?: Conventions,
): string {
  const text = textOfValue(value);
  if (text === undefined)
    throw new InputError(
      code,
      `The answer to ${quote(field.name)} is a list or an object. Give one value.`,
    );
  // A number from JSON or from a workbook was not written in any country's way.
  const reading = readValue(field, text, typeof value === "number" ? new Set(["point"]) : column);
  // A person may find nothing even where the members had to choose.
  if (!reading.ok && /^(?:|null|not stated)$/.test(text)) return NOT_STATED;
  if (reading.ok) return field.type === "number" ? withoutUnit(reading.value) : reading.value;
  throw new InputError(code, reading.problem);
}

/** The JSON that `readFieldLabels` reads back: the record itself, if the labels make a whole one. */
export function labelsAsText(schema: JsonSchema, labels: ReadonlyMap<string, string>): string {
  const fields = fieldsOf(schema);
  const { value, missing } = recordOf(
    readSchema(schema),
    ({ name }) => labels.get(name) ?? NOT_STATED,
  );
  if (labels.size === fields.length && missing.length === 0) return JSON.stringify(value);
  const flat = fields.map(({ name }) => [
    name,
    labels.get(name) === NOT_STATED ? null : (labels.get(name) ?? ""),
  ]);
  return JSON.stringify(Object.fromEntries(flat));
}

/** A mistyped key would otherwise pass for a field that is not stated. */
function findUnknownKey(
  record: object,
  fields: readonly Field[],
  prefix: string,
): string | undefined {
  for (const [key, value] of Object.entries(record)) {
    const path = prefix + key;
    if (fields.some(({ name }) => name === path)) continue;
    const isGroup = fields.some(({ name }) => name.startsWith(`${path}.`));
    if (!isGroup || (value !== null && !isObject(value))) return path;
    const inner = findUnknownKey(value ?? {}, fields, `${path}.`);
    if (inner !== undefined) return inner;
  }
  return undefined;
}

export function recordIn(given: unknown, code: ErrorCode): Record<string, unknown> {
  try {
    const record = typeof given === "string" ? JSON.parse(given) : given;
    if (isObject(record)) return record;
  } catch {
    // Text that is no JSON is refused like any other value.
  }
  throw new InputError(
    code,
    "The answer is no record. Give a JSON object with a value for each field.",
  );
}

/**
 * A record as a reviewer completes it, in JSON. They must give every unsure field, and may correct
 * any other.
 */
export function completeRecord({ schema, fields, unsure }: Verdict, given: unknown): string {
  const record = recordIn(given, "invalid-answer");
  const labels = readFieldLabels(schema!, record, "invalid-answer");
  const answers = fieldsOf(schema!).map(({ name }): [string, string] => {
    const label = valueAt(record, name) === undefined ? undefined : labels.get(name);
    if (label !== undefined || !unsure!.includes(name))
      return [name, label ?? fields![name]!.answer!];
    const message = `The panel is unsure of ${quote(name)}. Give its value, or null if it is not stated.`;
    throw new InputError("invalid-answer", message);
  });
  return labelsAsText(schema!, new Map(answers));
}
