// A caller's schema as JSON Schema, which says what to ask, and as a check on the finished record.

import { runInNewContext } from "node:vm";
import {
  checkLimit,
  InputError,
  isObject,
  isShallow,
  messageOf,
  printable,
  quote,
} from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import type { Field } from "@credalgraph/core/kinds/record";
import {
  dateTimeSpellings,
  fieldsOf,
  instantOf,
  invalidSchema,
  SCHEMA_LIMITS,
  valueAt,
} from "@credalgraph/core/kinds/record";
import { z } from "zod";
import { checkText } from "../../ballot/question.ts";
import type { Issue, RecordSchema, StandardSchema } from "../../ballot/record-schema.ts";
import { describeField } from "./prompt.ts";

/** A stranger's `pattern` could backtrack for years. No honest one takes a thousandth of this. */
const PATTERN_MS = 250;
/** Marks where zod wants a `Date`, which JSON Schema has no word for. */
const IS_DATE = "x-date";

export type Checked = { value: unknown; issues?: undefined } | { issues: readonly Issue[] };

export interface ResolvedSchema {
  json: JsonSchema;
  /** Runs all of the schema, its refinements and transforms included. */
  check(record: Record<string, unknown>): Checked | Promise<Checked>;
}

/** Only for a library's schemas, which cannot change. A caller may edit plain JSON between calls. */
const known = new WeakMap<object, ResolvedSchema>();

export function resolveSchema(given: RecordSchema): ResolvedSchema {
  if (known.has(given)) return known.get(given)!;
  const standard = (given as Partial<StandardSchema> | null)?.["~standard"];
  const json = bounded(standard ? jsonSchemaOf(given as StandardSchema) : given);
  const fields = fieldsOf(json);
  checkText(fields.map(describeField), "the schema's fields");
  const validate = standard?.validate;
  const resolved: ResolvedSchema = {
    json,
    check: validate ? (record) => validate(withDates(record, fields)) : fieldChecks(fields),
  };
  if (standard) known.set(given, resolved);
  return resolved;
}

function jsonSchemaOf(schema: StandardSchema): unknown {
  const { jsonSchema, vendor } = schema["~standard"];
  try {
    if (schema instanceof z.core.$ZodType) {
      return z.toJSONSchema(schema, { io: "input", unrepresentable: "any", override: markDates });
    }
    if (jsonSchema) return jsonSchema.input({ target: "draft-2020-12" });
  } catch (error) {
    throw invalidSchema(
      `The schema cannot be written as JSON Schema: ${printable(messageOf(error))}`,
    );
  }
  const fix = "Use zod 4, a library that implements Standard JSON Schema, or JSON Schema itself.";
  throw invalidSchema(`This schema from ${quote(vendor)} gives no JSON Schema. ${fix}`);
}

function markDates({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodType; jsonSchema: object }) {
  if (!(zodSchema instanceof z.core.$ZodDate)) return;
  Object.assign(jsonSchema, { type: "string", format: "date-time", [IS_DATE]: true });
}

/** A copy as plain JSON, within the limit on size. */
function bounded(schema: unknown): JsonSchema {
  if (!isObject(schema))
    throw invalidSchema("The schema is no object. Give a zod schema, or JSON Schema.");
  try {
    const text = JSON.stringify(schema);
    checkLimit(Buffer.byteLength(text), SCHEMA_LIMITS.bytes, "bytes in the schema");
    const copy = JSON.parse(text);
    if (isShallow(copy, SCHEMA_LIMITS.nesting)) return copy;
  } catch (error) {
    if (InputError.isInstance(error)) throw error;
  }
  throw invalidSchema("The schema is nested too deeply, or is not JSON. Flatten it.");
}

function withDates(record: object, fields: readonly Field[], prefix = ""): object {
  const entries = Object.entries(record).map(([key, value]) => {
    if (isObject(value)) return [key, withDates(value, fields, `${prefix}${key}.`)];
    const field = fields.find(({ name }) => name === prefix + key);
    return [key, field?.type === "date-time" && value !== null ? asWanted(value, field) : value];
  });
  return Object.fromEntries(entries);
}

/** A date-time in the form that a library's schema takes, if it has one that says the same. */
function asWanted(answer: string, { schema }: Field): string | Date {
  // A `Date` would put a time that has no offset in this machine's zone.
  const isLocal = answer.includes("T") && instantOf(answer) === undefined;
  if (schema[IS_DATE]) return isLocal ? answer : new Date(answer);
  const pattern = new RegExp(String(schema.pattern ?? ""));
  return dateTimeSpellings(answer).find((each) => pattern.test(each)) ?? answer;
}

/** A record is built to the schema's shape, so only each open field's own limits are left to check. */
function fieldChecks(fields: readonly Field[]): ResolvedSchema["check"] {
  const checks = fields
    .filter(({ type }) => type !== "choice")
    .map(({ name, schema }) => ({ name, check: checkOf(name, schema) }));
  const patterned = fields.filter(({ schema }) => schema.pattern !== undefined);
  return (record) => {
    const run = (): Checked => {
      const issues = checks.flatMap(({ name, check }) => {
        const value = valueAt(record, name) ?? undefined;
        const found = value === undefined ? [] : (check.safeParse(value).error?.issues ?? []);
        return found.map(({ message }) => ({ message, path: [name] }));
      });
      return issues.length > 0 ? { issues } : { value: record };
    };
    if (patterned.length === 0) return run();
    try {
      return runInNewContext("run()", { run }, { timeout: PATTERN_MS });
    } catch {
      return {
        issues: patterned.map(({ name }) => ({
          message: "its pattern takes too long",
          path: [name],
        })),
      };
    }
  };
}

const LIMIT_TYPES = {
  ...{ minimum: "number", maximum: "number", multipleOf: "number" },
  ...{ exclusiveMinimum: "number boolean", exclusiveMaximum: "number boolean" },
  ...{ minLength: "number", maxLength: "number", format: "string", pattern: "string" },
};

function checkOf(name: string, schema: JsonSchema): z.ZodType {
  const invalid = (fault: string) =>
    invalidSchema(`The schema's ${quote(name)} has a faulty ${printable(fault)}. Fix it.`);
  const limits = Object.entries(LIMIT_TYPES).flatMap(([key, types]) => {
    if (schema[key] === undefined) return [];
    if (!types.includes(typeof schema[key])) throw invalid(key);
    return [[key, schema[key]]];
  });
  try {
    return z.fromJSONSchema({ type: schema.type, ...Object.fromEntries(limits) });
  } catch (error) {
    throw invalid(`limit (${messageOf(error).slice(0, 200)})`);
  }
}
