import { quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import type { Part } from "@credalgraph/core/kinds/record";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { materialOf } from "../../ballot/prompt.ts";
import { type Attempt, choose } from "../../replies/choose.ts";
import { copiedFrom, QUOTED, written } from "../../replies/material.ts";
import { parseReply } from "../../replies/syntax/document.ts";
import { parseAmount } from "../../replies/syntax/numbers.ts";
import { type Fields, isFields, isText, outside, type Value } from "../../replies/syntax/value.ts";
import { formOf, reasonKey } from "./prompt.ts";
import { readFields, type Syntax } from "./read-fields.ts";
import type { RecordRequest, WrittenValue } from "./statement.ts";

const FORM =
  "Send one JSON object that has every field, each with its values and their probabilities.";
const LONGEST_RATIONALE = 1000;
const VALUE_KEY = /^(?:value|answer)$/i;
const PROBABILITY_KEY = /^(?:p|prob|probability|confidence)$/i;

const REPLY: Syntax<Value> = {
  mayBeSure: false,
  under: (node, key) => (isFields(node) ? valuesNamed(node, key) : []),
  elements: (node) => (Array.isArray(node) ? node : undefined),
  text: (node) => (isText(node) ? node : undefined),
  probability: (node) => (isText(node) ? parseAmount(node)?.value : undefined),
  values: writtenIn,
  leftOut: (name) => `You left out ${quote(name)}; cover every field.`,
  malformed: (part) =>
    `Write ${quote(part.name)} as ${part.type === "list" ? formOf(part) : "an object from each value to its probability"}.`,
};

/** What a model's reply states of each field. Like any reply, it may not be a quote of the question. */
export function readRecordReply(reply: string, request: RecordRequest): Reading<Statement> {
  const parsed = parseReply(reply);
  if (!parsed.ok) return parsed;
  const { text, blocks, isAll } = parsed.value;
  const material = materialOf(request.ballot);
  const isCopied = copiedFrom(material);
  // "Total: 5" above "1 item" has the tokens of an honest {"total": {"5": 1}}.
  const holdsJson = material.some((each) => each.includes("{"));
  const attempts = blocks.flatMap((block) =>
    recordsIn(block.value, request.fields).map((record): Attempt<Statement> => {
      const isQuote = (holdsJson || !isAll(block)) && isCopied(written(record));
      return { ...block, reading: isQuote ? QUOTED : readRecord(record, request) };
    }),
  );
  const isSame = (a: Statement, b: Statement) =>
    JSON.stringify(a.fields) === JSON.stringify(b.fields);
  return choose(attempts, outside(text, blocks), isSame) ?? refuse(FORM);
}

/** The objects that hold any of the fields, however they are wrapped. */
function recordsIn(value: Value, fields: readonly Part[]): Fields[] {
  if (isText(value)) return [];
  if (!isFields(value)) return value.flatMap((item) => recordsIn(item, fields));
  if (fields.some(({ name }) => valuesNamed(value, name).length > 0)) return [value];
  return value.fields.flatMap(([, inner]) => recordsIn(inner, fields));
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
  const rationale =
    reason &&
    written(reason)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, LONGEST_RATIONALE)
      .replace(/\p{Surrogate}$/u, "");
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
