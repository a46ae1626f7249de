import type { OptionIndex } from "../options.ts";
import { findJson } from "../syntax/json.ts";
import { isFields, isText, type KeyValue, type Value } from "../syntax/value.ts";
import type { StatedClaims } from "./claim.ts";
import { claimsInKeys, isWrapper } from "./from-keys.ts";
import { claimsInRows } from "./from-rows.ts";

/** Scratch work, which is no more an answer than a think block is. */
const SCRATCH = /^(?:think|thinking|thoughts?|scratchpad)$/i;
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
