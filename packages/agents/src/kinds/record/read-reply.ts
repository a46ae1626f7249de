import { quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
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
  elements: (node) => (Array.isArray(node) ? node : undefined),
  text: (node) => (isText(node) && node !== "<value>" ? node : undefined),
  probability: (node) => (isText(node) ? parseAmount(node)?.value : undefined),
  values: writtenIn,
  leftOut: (name) => `You left out ${quote(name)}; cover every field.`,
  malformed: (part) =>
    `Write ${quote(part.name)} as ${part.type === "list" ? formOf(part) : "an object from each value to its probability"}.`,
};

/** What a model's reply states of each field. */
export function readRecordReply(reply: string, request: RecordRequest): Reading<Statement> {
  const reading = readObject(reply, materialOf(request.ballot), {
    isWanted: (record) => request.fields.some(({ name }) => valuesNamed(record, name).length > 0),
    read: (record) => readRecord(record, request),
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

function readRecord(record: Fields, request: RecordRequest): Reading<Statement> {
  const fields = readFields(request, record, REPLY);
  if (!fields.ok) return fields;
  const [reason] = request.rationale ? valuesNamed(record, reasonKey(request.fields)) : [];
  const rationale = reason && tidyRationale(written(reason));
  return accept({ fields: fields.value, ...(rationale && { rationale }) });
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
  const values: WrittenValue[] = [];
  for (const [text, probability] of pairs) {
    const amount = isText(probability) ? parseAmount(probability) : undefined;
    if (!isText(text) || !amount || text === "<value>") return undefined;
    values.push([text, amount.value]);
  }
  return values;
}
