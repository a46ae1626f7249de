// The two ways in which a member gives a record: as a model's reply, or as a function's result.

import { quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import { textOfValue, valueAt } from "@credalgraph/core/kinds/record";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { materialOf } from "../../ballot/prompt.ts";
import { written } from "../../replies/material.ts";
import { readObject } from "../../replies/objects.ts";
import { tidyRationale } from "../../replies/rationale.ts";
import { parseAmount } from "../../replies/syntax/numbers.ts";
import { type Fields, isFields, isText, type Value } from "../../replies/syntax/value.ts";
import { formOf, reasonKey } from "./prompt.ts";
import { readFields, type Syntax } from "./read-fields.ts";
import type { RecordRequest, WrittenValue } from "./statement.ts";

const FORM =
  "Send one JSON object that has every field, each with its values and their probabilities.";
const VALUE_KEY = /^(?:value|answer)$/i;
const PROBABILITY_KEY = /^(?:p|prob|probability|confidence)$/i;

const REPLY: Syntax<Value> = {
  mayBeSure: false,
  under: (node, key) => (isFields(node) ? valuesNamed(node, key) : []),
  text: (node) => (isText(node) && node !== "<value>" ? node : undefined),
  probability: (node) => (isText(node) ? parseAmount(node)?.value : undefined),
  values: writtenIn,
  leftOut: (name) => `You left out ${quote(name)}; cover every field.`,
  malformed: (part) =>
    `Write ${quote(part.name)} as ${part.type === "list" ? formOf(part) : "an object from each value to its probability"}.`,
};

/** A function gives each field a value that it is sure of, or values with probabilities. */
export const RETURNED: Syntax<unknown> = {
  mayBeSure: true,
  under: (node, key) => [valueAt(node, key)].filter((value) => value !== undefined),
  text: textOfValue,
  probability: (node) => (typeof node === "number" ? node : undefined),
  values(node) {
    // A number, a Map or a promise has no entries, and would pass for an empty list.
    if (!/Object|Array/.test(Object.prototype.toString.call(node))) return undefined;
    if (!Array.isArray(node)) return asWritten(Object.entries(node as object));
    return asWritten(node.map((each) => [textOfValue(each?.value), each?.probability]));
  },
  // A field that the function has never heard of is no evidence that the document lacks it.
  leftOut: (name) => `Return a value for ${quote(name)}, or null if it is not stated.`,
  malformed: ({ name, type }) =>
    type === "list"
      ? `Return ${quote(name)} as an array, whose items are values or { value, probability }.`
      : `Return ${quote(name)} as a value, or as an object from each value to its probability.`,
};

/** What a model's reply states of each field. */
export function readRecordReply(reply: string, request: RecordRequest): Reading<Statement> {
  const reading = readObject<Statement>(reply, materialOf(request.ballot), {
    isWanted: (record) => request.fields.some(({ name }) => valuesNamed(record, name).length > 0),
    read(record) {
      const stated = readFields(request, record, REPLY);
      const [reason] = request.rationale ? valuesNamed(record, reasonKey(request.fields)) : [];
      const rationale = reason && tidyRationale(written(reason));
      return stated.ok && rationale ? accept({ ...stated.value, rationale }) : stated;
    },
    isSame: (a, b) => JSON.stringify(a.fields) === JSON.stringify(b.fields),
  });
  return reading ?? refuse(FORM);
}

/** Under "vendor.name", or under "name" within "vendor". */
function valuesNamed({ fields }: Fields, name: string): Value[] {
  return fields.flatMap(([key, inner]) => {
    if (key === name) return [inner];
    const isParent = isFields(inner) && name.startsWith(`${key}.`);
    return isParent ? valuesNamed(inner, name.slice(key.length + 1)) : [];
  });
}

/** From {"EUR": 0.9}, {"value": "EUR", "probability": 0.9}, or a list of those. */
function writtenIn(value: Value): WrittenValue[] | undefined {
  if (isText(value)) return undefined;
  if (!isFields(value)) {
    const items = value.map(writtenIn);
    return items.every((item) => item !== undefined) ? items.flat() : undefined;
  }
  const under = (key: RegExp) =>
    value.fields.filter(([name]) => key.test(name)).map(([, inner]) => inner);
  const [named, stated] = [under(VALUE_KEY), under(PROBABILITY_KEY)];
  const isEntry = named.length === 1 && stated.length === 1;
  const pairs = isEntry ? [[named[0]!, stated[0]!] as const] : value.fields;
  return asWritten(pairs.map(([text, chance]) => [REPLY.text(text), REPLY.probability(chance)]));
}

function asWritten(pairs: [unknown, unknown][]): WrittenValue[] | undefined {
  const areWritten = pairs.every(([text, p]) => typeof text === "string" && typeof p === "number");
  return areWritten ? (pairs as WrittenValue[]) : undefined;
}
