// The limits that a JSON Schema sets on a record's values. The record is built to its shape already.

import { runInNewContext } from "node:vm";
import { invalidSchema, isObject, messageOf, printable, quote } from "@credalgraph/core/helpers";
import type { Field, List, Part } from "@credalgraph/core/kinds/record";
import { dateTimeSpellings, isField, partsIn } from "@credalgraph/core/kinds/record";
import { z } from "zod";
import type { Issue } from "../../ballot/record-schema.ts";

/** A stranger's `pattern` could backtrack for years. No honest one takes a thousandth of this. */
const PATTERN_MS = 250;

const LIMIT_TYPES = {
  ...{ minimum: "number", maximum: "number", multipleOf: "number" },
  ...{ exclusiveMinimum: "number boolean", exclusiveMaximum: "number boolean" },
  ...{ minLength: "number", maxLength: "number", format: "string", pattern: "string" },
  ...{ minItems: "number", maxItems: "number" },
};
/** With or without seconds and an offset, as pydantic takes it. */
const TIME = /^(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?:Z|[-+]\d\d:?\d\d)?$/i;

export type Checked = { value: unknown; issues?: undefined } | { issues: readonly Issue[] };

type Path = (string | number)[];
type Visit = (part: Field | List, value: unknown, path: Path) => unknown;

/** A copy of a record in which `visit` has replaced each list and value that is not null. */
export function mapValues(part: Part, value: unknown, visit: Visit, path: Path = []): unknown {
  if (value === null || (value === "" && part.absentAs === "empty")) return value;
  if (isField(part)) return visit(part, value, path);
  if (part.type === "list") {
    const items = (value as unknown[]).map((item, i) =>
      mapValues(part.item, item, visit, [...path, i]),
    );
    return visit(part, items, path);
  }
  const entries = Object.entries(value as object).map(([key, inner]) => {
    const property = part.properties.find((each) => each.ownKey === key)!;
    return [key, mapValues(property, inner, visit, [...path, key])];
  });
  return Object.fromEntries(entries);
}

/** Checks a record, and writes its date-times as their patterns want. Throws if a limit is faulty. */
export function checkerOf(root: Part, lostFlags = ""): (record: unknown) => Checked {
  const limited = partsIn(root).filter((part) => part.type !== "object" && part.type !== "choice");
  const checks = new Map(limited.map((part) => [part, checkOf(part as Field | List, lostFlags)]));
  const hasPattern = (part: Part) =>
    isField(part) && /"patterns?"/.test(JSON.stringify(part.schema));
  const patterned = new Set(limited.filter(hasPattern));
  return (record) => {
    const issues: Issue[] = [];
    const check: Visit = (part, value, path) => {
      const forms = part.type === "date-time" ? dateTimeSpellings(value as string) : [value];
      const faults = forms.map((form) => checks.get(part)?.safeParse(form).error?.issues ?? []);
      const fitting = faults.findIndex(({ length }) => length === 0);
      if (fitting < 0) issues.push(...faults[0]!.map(({ message }) => ({ message, path })));
      return forms[fitting] ?? value;
    };
    const run = () => mapValues(root, record, check);
    try {
      const value =
        patterned.size > 0 ? runInNewContext("run()", { run }, { timeout: PATTERN_MS }) : run();
      return issues.length > 0 ? { issues } : { value };
    } catch {
      const slow: Issue[] = [];
      mapValues(root, record, (part, _, path) => {
        if (patterned.has(part)) slow.push({ message: "its pattern takes too long", path });
      });
      return { issues: slow };
    }
  };
}

function checkOf(part: Field | List, lostFlags: string, schema = part.schema): z.ZodType {
  if (Array.isArray(schema.anyOf))
    return z.union(schema.anyOf.filter(isObject).map((form) => checkOf(part, lostFlags, form)));
  if ("const" in schema) return z.literal(schema.const as string);
  const invalid = (fault: string) =>
    invalidSchema(`The schema's ${quote(part.name)} has a faulty ${printable(fault)}. Fix it.`);
  const entries = Object.entries(LIMIT_TYPES).flatMap(([key, types]) => {
    if (schema[key] === undefined) return [];
    if (!types.includes(typeof schema[key])) throw invalid(key);
    return [[key, schema[key]]];
  });
  const { pattern, format, ...limits } = Object.fromEntries(entries);
  // Dates have been read as such, and JSON Schema would refuse a time that has no offset.
  const isRead = format === "time" || part.type === "date-time";
  try {
    let check = z.fromJSONSchema({
      type: schema.type,
      ...limits,
      ...(format && !isRead && { format }),
      items: {},
    });
    if (format === "time") check = check.refine((time) => TIME.test(String(time)), "Invalid time");
    if (schema.uniqueItems === true) check = check.refine(hasNoRepeats, "An item is repeated");
    const patterns = schema.type === "string" ? [pattern ?? [], schema.patterns ?? []].flat() : [];
    for (const each of patterns) {
      const withLostFlags = (plain: RegExp) => new RegExp(plain, plain.flags + lostFlags);
      const readings = readingsOf(String(each)).flatMap((plain) => [plain, withLostFlags(plain)]);
      const isMet = (text: unknown) => readings.some((reading) => reading.test(String(text)));
      check = check.refine(isMet, `Invalid string: must match pattern /${each}/`);
    }
    return check;
  } catch (error) {
    throw invalid(`limit (${messageOf(error).slice(0, 200)})`);
  }
}

function hasNoRepeats(items: unknown): boolean {
  const texts = (items as unknown[]).map((item) => JSON.stringify(item));
  return new Set(texts).size === texts.length;
}

/** A schema does not say whose dialect a pattern is in, and to Python `\w` is a letter of any script. */
function readingsOf(pattern: string): RegExp[] {
  const letters = String.raw`\p{L}\p{M}\p{N}_`;
  const translate = (token: string, isInClass: boolean) => {
    if (token === "\\w") return isInClass ? letters : `[${letters}]`;
    if (!isInClass && (token === "\\A" || token === "\\Z")) return token === "\\A" ? "^" : "$";
    // The `u` flag refuses an escape that is not needed, as in `\-`.
    return /^\\[^a-z\d]$/i.test(token) ? `\\u{${token.codePointAt(1)!.toString(16)}}` : token;
  };
  const python = pattern
    .replaceAll("(?P<", "(?<")
    .replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, (token) =>
      token[0] === "["
        ? token.replace(/\\./g, (each) => translate(each, true))
        : translate(token, false),
    );
  try {
    const unicode = new RegExp(python, "u");
    // Without the `u` flag, `\p{L}` would match the text "p{L}".
    return /\\p\{|\\[AZ]|\(\?P/i.test(pattern) ? [unicode] : [unicode, new RegExp(pattern)];
  } catch {
    return [new RegExp(pattern)];
  }
}
