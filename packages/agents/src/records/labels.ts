// A record as a person gives it: the right answer in a file, or an answer in a review.
import {
  type Field,
  fieldsOf,
  InputError,
  isObject,
  type JsonSchema,
  NOT_STATED,
  quote,
  readSchema,
  recordOf,
  valueAt,
} from "@credalgraph/core/internal";
import { readValue, textOfValue } from "./values.ts";

/**
 * The right answer to each field that has one. Null says "not stated", as does leaving out a field
 * that is optional. Leaving out any other, or empty text, says nothing.
 */
export function readLabels(schema: JsonSchema, given: unknown, code: string): Map<string, string> {
  const record = recordIn(given, code);
  const fields = fieldsOf(schema);
  const stranger = strangerIn(record, fields, "");
  if (stranger !== undefined) {
    throw new InputError(
      code,
      `The schema has no field ${quote(stranger)}. Remove it, or fix its spelling.`,
    );
  }
  const labels = fields.flatMap((field): [string, string][] => {
    const value = valueAt(record, field.name);
    const isBlank = typeof value === "string" && !value.trim();
    return isBlank || (value === undefined && !field.isOptional)
      ? []
      : [[field.name, labelOf(field, value, code)]];
  });
  return new Map(labels);
}

export function labelOf(field: Field, value: unknown, code: string): string {
  const text = textOfValue(value);
  if (text === undefined)
    throw new InputError(
      code,
      `The answer to ${quote(field.name)} is a list or an object. Give one value.`,
    );
  // A person may find nothing even where the members had to choose.
  if (text === "" || text === NOT_STATED) return NOT_STATED;
  const reading = readValue(field, text);
  if (reading.ok) return reading.value;
  throw new InputError(code, reading.problem);
}

/** The JSON that `readLabels` reads back: the record itself, if the labels make a whole one. */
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
function strangerIn(record: object, fields: readonly Field[], prefix: string): string | undefined {
  for (const [key, value] of Object.entries(record)) {
    const path = prefix + key;
    if (fields.some(({ name }) => name === path)) continue;
    const isGroup = fields.some(({ name }) => name.startsWith(`${path}.`));
    if (!isGroup || (value !== null && !isObject(value))) return path;
    const inner = strangerIn(value ?? {}, fields, `${path}.`);
    if (inner !== undefined) return inner;
  }
  return undefined;
}

export function recordIn(given: unknown, code: string): Record<string, unknown> {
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
