// A caller's schema as JSON Schema, which says what to ask, and as a check on the finished record.

import {
  checkLimit,
  InputError,
  invalidSchema,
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
  instantOf,
  readSchema,
  SCHEMA_LIMITS,
} from "@credalgraph/core/kinds/record";
import { z } from "zod";
import { checkText } from "../../ballot/question.ts";
import type { RecordSchema, StandardSchema } from "../../ballot/record-schema.ts";
import { type Checked, checkerOf, mapValues } from "./limits.ts";
import { describeFields } from "./prompt.ts";

/** Marks where zod wants a `Date`, which JSON Schema has no word for. */
const IS_DATE = "x-date";

export interface ResolvedSchema {
  json: JsonSchema;
  /** Runs all of the schema, its refinements and transforms included. */
  check(record: Record<string, unknown>): Checked | Promise<Checked>;
  /** Runs only the limits that its JSON Schema states. Absent if those are all that it has. */
  checkLimits?(record: Record<string, unknown>): Checked;
}

/** Only for a library's schemas, which cannot change. A caller may edit plain JSON between calls. */
const known = new WeakMap<object, ResolvedSchema>();

export function resolveSchema(given: RecordSchema): ResolvedSchema {
  if (known.has(given)) return known.get(given)!;
  const standard = (given as Partial<StandardSchema> | null)?.["~standard"];
  const json = bounded(standard ? jsonSchemaOf(given as StandardSchema) : unwrapped(given));
  const root = readSchema(json);
  checkText(describeFields([root]), "the schema's fields");
  const validate = standard?.validate;
  const withDates = (record: object) =>
    mapValues(root, record, (part, value) =>
      part.type === "date-time" ? asWanted(value as string, part) : value,
    );
  const checkLimits = (record: object) => checkerOf(root)(record);
  const resolved: ResolvedSchema = validate
    ? { json, check: (record) => validate(withDates(record)), checkLimits }
    : { json, check: checkerOf(root) };
  if (standard) known.set(given, resolved);
  return resolved;
}

/** OpenAI's `response_format` holds the schema under `json_schema.schema`, or under `schema`. */
function unwrapped(given: unknown): unknown {
  if (!isObject(given) || given.properties) return given;
  const inner = (isObject(given.json_schema) ? given.json_schema : given).schema;
  return isObject(inner) ? inner : given;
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
  const fix =
    vendor === "valibot"
      ? "Wrap it in toStandardJsonSchema, from @valibot/to-json-schema."
      : "Use zod 4, a library that implements Standard JSON Schema, or JSON Schema itself.";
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

/** A date-time in the form that a library's schema takes, if it has one that says the same. */
function asWanted(answer: string, { schema }: Field): string | Date {
  // A `Date` would put a time that has no offset in this machine's zone.
  const isLocal = answer.includes("T") && instantOf(answer) === undefined;
  if (schema[IS_DATE]) return isLocal ? answer : new Date(answer);
  const pattern = new RegExp(String(schema.pattern ?? ""));
  return dateTimeSpellings(answer).find((each) => pattern.test(each)) ?? answer;
}
