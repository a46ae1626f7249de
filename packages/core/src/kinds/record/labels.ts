// A record as a person gives it: the right answer in a file, or an answer in a review.

import type { ErrorCode } from "../../error-code.ts";
import { InputError, quote } from "../../errors.ts";
import { isObject, parseJson } from "../../json.ts";
import { checkLimit } from "../../limits.ts";
import type { JsonSchema } from "../../question/spec.ts";
import type { Answers, Field, List, Part } from "./field.ts";
import { fieldsIn, isField, NOT_STATED } from "./field.ts";
import { readSchema, SCHEMA_LIMITS } from "./read-schema.ts";
import { type Conventions, readValue, textOfValue } from "./read-value.ts";
import { withoutUnit } from "./same-value.ts";
import { recordOf, valueAt } from "./value.ts";

const NO_VALUE = /^(?:|null|not stated)$/;

/**
 * The right answer to each field that has one. Null says "not stated", as does leaving out a field
 * that is optional. Leaving out any other, or empty text, says nothing.
 */
export function readFieldLabels(schema: JsonSchema, given: unknown, code: ErrorCode): Answers {
  return new Map(readPartLabels(readSchema(schema), recordIn(given, code), code));
}

/** The label of one field, or those of an object or a list and of all that it holds. */
export function readPartLabels(
  part: Part,
  given: unknown,
  code: ErrorCode,
  column?: Conventions,
  prefix = "",
): [name: string, answer: string | string[]][] {
  const name = prefix + part.path;
  if (isField(part)) return [[name, readFieldLabel(part, given, code, column)]];
  if (part.type === "list") {
    const items = elementsOf(part, given, code)
      .map((item, i) => readPartLabels(part.item, item, code, undefined, `${name}[${i}]`))
      .map((labels, i) => ({ place: `${name}[${i}]`, labels, answer: labels[0]?.[1] }))
      .filter(({ answer }) => !isField(part.item) || part.holdsNulls || answer !== NOT_STATED);
    const kept = part.labels ? new Map(items.map((item) => [item.answer, item])).values() : items;
    const inner = items.flatMap(({ labels }) => labels);
    checkLimit(1 + inner.length, 2 * SCHEMA_LIMITS.values, `values in ${quote(name)}`);
    return [[name, Array.from(kept, ({ place }) => place)], ...inner];
  }
  if (!isObject(given))
    throw new InputError(code, `${quote(name)} is no object. Give a value for each of its fields.`);
  const keys = fieldsIn(part).map(({ key }) => key);
  const unknownKey = findUnknownKey(given, keys, "");
  if (unknownKey !== undefined) {
    const path = quote(prefix ? `${prefix}.${unknownKey}` : unknownKey);
    throw new InputError(code, `The schema has no field ${path}. Remove it, or fix its spelling.`);
  }
  return fieldsIn(part).flatMap((field) => {
    const value = valueAt(given, field.key);
    const isEmpty = value === "" && field.absentAs === "empty";
    const isBlank = typeof value === "string" && !value.trim() && !isEmpty;
    if (isBlank || (value === undefined && !field.isOptional)) return [];
    return readPartLabels(field, value, code, undefined, prefix);
  });
}

/** A list may be JSON in a string. One of values may also be a cell such as "urgent; billing". */
function elementsOf(list: List, value: unknown, code: ErrorCode): unknown[] {
  const text = textOfValue(value)?.trim();
  const elements = text === undefined ? value : NO_VALUE.test(text) ? [] : splitCell(list, text);
  if (!Array.isArray(elements)) {
    const fix = `Give it as JSON, such as ${isField(list.item) ? '["a", "b"]' : "[{…}, {…}]"}.`;
    throw new InputError(code, `The answer to ${quote(list.name)} is no list. ${fix}`);
  }
  checkLimit(elements.length, SCHEMA_LIMITS.items, `items in ${quote(list.name)}`);
  return elements.filter((element) => element !== null || list.holdsNulls);
}

function splitCell({ item, labels }: List, text: string): unknown {
  if (text.startsWith("[") || !isField(item)) return parseJson(text);
  if (labels?.includes(text)) return [text];
  if (/[;|\n]/.test(text) || !text.includes(",")) return text.split(/[;|\n]/);
  // Outside a set, a comma may as well be part of one value.
  return labels && text.split(",");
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
  if (reading.ok) return field.type === "number" ? withoutUnit(reading.value) : reading.value;
  // A person may find nothing even where the members had to choose.
  if (NO_VALUE.test(text.trim())) return NOT_STATED;
  throw new InputError(code, reading.problem);
}

/** The record as JSON, which `readFieldLabels` reads back. */
export function labelsAsText(schema: JsonSchema, labels: Answers): string {
  return JSON.stringify(recordOf(schema, labels).value);
}

/** A mistyped key would otherwise pass for a field that is not stated. */
function findUnknownKey(record: object, names: string[], prefix: string): string | undefined {
  for (const [key, value] of Object.entries(record)) {
    const path = prefix + key;
    if (names.includes(path)) continue;
    const isGroup = names.some((name) => name.startsWith(`${path}.`));
    if (!isGroup || (value !== null && !isObject(value))) return path;
    const inner = findUnknownKey(value ?? {}, names, `${path}.`);
    if (inner !== undefined) return inner;
  }
  return undefined;
}

export function recordIn(given: unknown, code: ErrorCode): Record<string, unknown> {
  const record = typeof given === "string" ? parseJson(given) : given;
  if (isObject(record)) return record;
  throw new InputError(
    code,
    "The answer is no record. Give a JSON object with a value for each field.",
  );
}
