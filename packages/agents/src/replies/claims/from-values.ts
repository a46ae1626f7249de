import { labelOf, type OptionIndex } from "../options.ts";
import { findJson } from "../syntax/json.ts";
import { boundNamed, splitBound } from "../syntax/numbers.ts";
import { isFields, isText, type KeyValue, type Value } from "../syntax/value.ts";
import {
  type Claim,
  claimsOf,
  holdsNumbers,
  isAside,
  isNumber,
  type StatedClaims,
} from "./claim.ts";

/** Scratch work, which is no more an answer than a think block is. */
const SCRATCH = /^(?:think|thinking|thoughts?|scratchpad)$/i;
const NAME_KEY = /^(?:label|option|candidate|choice|letter|name|text|key)$/i;
const MAX_DEPTH = 16;

/** Every statement about the options in a JSON value or a table, however it is wrapped. */
export function statementsIn(
  value: Value,
  offer: OptionIndex,
  heading = "",
  depth = 0,
): StatedClaims[] {
  if (SCRATCH.test(heading) || depth > MAX_DEPTH) return [];
  const within = (parts: KeyValue[]) =>
    parts.flatMap(([key, part]) => statementsIn(part, offer, key, depth + 1));
  if (isText(value)) return within(jsonIn(value).map((json) => [heading, json]));

  const claims = isFields(value) ? claimsInKeys(value.fields, offer) : claimsInRows(value, offer);
  const found = claims.some(({ name }) => offer.has(name));
  const statement = { claims, heading, nested: depth > 0 ? value : undefined };
  if (!isFields(value)) return found ? [statement] : within(value.map((item) => [heading, item]));
  if (!found) return within(value.fields);
  return [statement, ...within(value.fields.filter((field) => isWrapper(field, offer)))];
}

/** A tool call's arguments, for one, are JSON within a string. */
function jsonIn(text: string): Value[] {
  const json = /^\s*(?:\{|```)/.test(text) ? findJson(text) : undefined;
  return json?.ok ? json.value.map(({ value }) => value) : [];
}

/** {"A": 0.7}, {"A_lower": 0.4}, {"lower": {"A": 0.4}} and {"probabilities": [0.7, 0.3]}. */
function claimsInKeys(fields: KeyValue[], offer: OptionIndex): Claim[] {
  const order = orderIn(fields, offer);
  return fields.flatMap(([key, value]) => {
    if (value === order) return [];
    if (isAside(key) && !(offer.has(key) && isNumber(value))) return [];
    if (offer.has(key)) {
      return isWrapper([key, value], offer) ? [] : claimsOf(fullName(key, value, offer), value);
    }
    const bound = boundNamed(key);
    if (Array.isArray(value) && holdsNumbers(key)) {
      if (value.length !== order.length || !value.flat().every(isNumber)) return [];
      return value.flatMap((item, at) => claimsOf(order[at]!, item, bound));
    }
    if (bound && isFields(value)) {
      return value.fields.flatMap(([name, inner]) => claimsOf(name, inner, bound));
    }
    const split = splitBound(key);
    return claimsOf(split?.name ?? key, value, split?.bound);
  });
}

/** Beside the options, a field may hold a statement of its own, even under a candidate's name. */
function isWrapper([key, value]: KeyValue, offer: OptionIndex): boolean {
  if (isText(value) || boundNamed(key)) return false;
  if (!offer.has(key)) return true;
  return isFields(value) && value.fields.some(([name]) => offer.labels.includes(name));
}

/** Whom a list of numbers is about: the names listed beside it, or else the options as shown. */
function orderIn(fields: KeyValue[], offer: OptionIndex): string[] {
  const lists = fields.flatMap(([key, value]) =>
    Array.isArray(value) && !holdsNumbers(key) && value.every(isText) ? [value] : [],
  );
  // Where B was shown before A, a bare list could follow either order.
  const asShown = offer.labels.every((label, at) => label === labelOf(at)) ? offer.labels : [];
  return lists.find((list) => list.length > 1 && list.some(offer.has)) ?? asShown;
}

/** {"A": {"text": "Lyon", …}} and {"A": {"Lyon": 0.7}} name the option twice, and must agree. */
function fullName(key: string, value: Value, offer: OptionIndex): string {
  if (!isFields(value)) return key;
  const names = value.fields.flatMap(([field, inner]) => {
    if (NAME_KEY.test(field)) return isText(inner) ? [inner] : [];
    return isNumber(inner) && !holdsNumbers(field) ? [field] : [];
  });
  return offer.join(key, names.find(offer.has));
}

/** [{"label": "A", "p": 0.7}], [["A", 0.7]], [{"A": 0.7}], or a table either way round. */
function claimsInRows(rows: Value[], offer: OptionIndex): Claim[] {
  return rows.flatMap((row) => {
    if (isText(row)) return [];
    if (Array.isArray(row)) {
      const [name = "", ...numbers] = row;
      // [0, 1] is an interval, even where a candidate is called 0.
      return isText(name) && !isNumber(name) ? claimsOf(name, numbers) : [];
    }
    if (!row.fields.some(([key]) => offer.has(key))) return claimsInRecord(row.fields, offer);
    // The options head the columns, so the first cell may say which bound the row holds.
    const [, first] = row.fields[0]!;
    const bound = isText(first) && boundNamed(first);
    return claimsInKeys(bound ? [[bound, { fields: row.fields.slice(1) }]] : row.fields, offer);
  });
}

/** A row about one option, which one or two of its cells name. */
function claimsInRecord(fields: KeyValue[], offer: OptionIndex): Claim[] {
  const cells = fields.filter(
    (field): field is [string, string] => isText(field[1]) && !holdsNumbers(field[0]),
  );
  const isRank = (key: string, cell: string) =>
    /^(?:#|id|index|rank|no\.?)$/i.test(key) && isNumber(cell);
  const naming = cells.filter(([key, cell]) => offer.has(cell) && !isRank(key, cell));
  const first = naming[0] ?? cells.find(([key]) => NAME_KEY.test(key)) ?? cells[0];
  const name = offer.join(first?.[1] ?? "", naming[1]?.[1]);
  if (isAside(name) && !offer.has(name)) return [];
  return claimsOf(name, {
    fields: fields.filter((field) => field !== first && field !== naming[1]),
  });
}
