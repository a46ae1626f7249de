// A record as a person gives it: the right answer in a file, or an answer in a review.

import type { ErrorCode } from "../../error-code.ts";
import { InputError, quote } from "../../errors.ts";
import { isObject, parseJson } from "../../json.ts";
import { checkLimit } from "../../limits.ts";
import type { JsonSchema } from "../../question/spec.ts";
import type { Answers, Field, List, Part } from "./field.ts";
import { fieldsIn, holdsNulls, isField, labelsOf, NOT_STATED } from "./field.ts";
import { readSchema, SCHEMA_LIMITS } from "./read-schema.ts";
import { type Conventions, readValue, textOfValue } from "./read-value.ts";
import { withoutUnit } from "./same-value.ts";
import { keyOf, recordOf, valueAt } from "./value.ts";

const NO_VALUE = /^(?:|null|not stated)$/;

/**
 * The right answer to each field that has one. Null says "not stated", as does leaving out a field
 * that is optional. Leaving out any other, or empty text, says nothing.
 */
export function readFieldLabels(schema: JsonSchema, given: unknown, code: ErrorCode): Answers {
  return new Map(readObject(readSchema(schema), recordIn(given, code), "", code));
}

type Labels = [name: string, answer: string | string[]][];

function readObject(part: Part, given: object, prefix: string, code: ErrorCode): Labels {
  const fields = fieldsIn(part);
  const unknownKey = findUnknownKey(given, fields.map(keyOf), "");
  if (unknownKey !== undefined) {
    const name = quote(prefix ? `${prefix}.${unknownKey}` : unknownKey);
    throw new InputError(code, `The schema has no field ${name}. Remove it, or fix its spelling.`);
  }
  return fields.flatMap((field) => {
    const value = valueAt(given, keyOf(field));
    const isEmpty = value === "" && field.absentAs === "empty";
    const isBlank = typeof value === "string" && !value.trim() && !isEmpty;
    if (isBlank || (value === undefined && !field.isOptional)) return [];
    return readPartLabels(field, value, code, undefined, prefix);
  });
}

/** The label of one field, or those of a list and of all that it holds. */
export function readPartLabels(
  part: Part,
  value: unknown,
  code: ErrorCode,
  column?: Conventions,
  prefix = "",
): Labels {
  const name = prefix + part.path;
  if (isField(part)) return [[name, readFieldLabel(part, value, code, column)]];
  if (part.type === "object") {
    if (isObject(value)) return readObject(part, value, prefix, code);
    throw new InputError(code, `${quote(name)} is no object. Give a value for each of its fields.`);
  }
  const items = elementsOf(part, value, code)
    .map((item, i) => {
      const place = `${name}[${i}]`;
      return { place, labels: readPartLabels(part.item, item, code, undefined, place) };
    })
    .filter(
      ({ labels }) => !isField(part.item) || holdsNulls(part) || labels[0]![1] !== NOT_STATED,
    );
  const kept = labelsOf(part)
    ? new Map(items.map((item) => [item.labels[0]![1], item])).values()
    : items;
  const labels: Labels = [
    [name, Array.from(kept, ({ place }) => place)],
    ...items.flatMap(({ labels }) => labels),
  ];
  checkLimit(labels.length, 2 * SCHEMA_LIMITS.values, `values in ${quote(name)}`);
  return labels;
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
  return elements.filter((element) => element !== null || holdsNulls(list));
}

function splitCell(list: List, text: string): unknown {
  if (text.startsWith("[") || !isField(list.item)) return parseJson(text);
  const labels = labelsOf(list);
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
  return JSON.stringify(recordOf(readSchema(schema), labels).value);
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
