import { isObject } from "../../json.ts";
import type { JsonSchema } from "../../question/spec.ts";
import type { Answers, Field, Part, Scalar } from "./field.ts";
import { fieldsIn, isField, itemNamesIn, NOT_STATED } from "./field.ts";
import { readSchema } from "./read-schema.ts";

/**
 * The record that these answers make. A field is `missing`, and null, if the schema needs a value
 * that nobody found. It is `unanswered`, and blank, if the answers leave it out.
 */
export function recordOf(schema: JsonSchema, answers: Answers) {
  const missing: string[] = [];
  const unanswered: string[] = [];
  const isAbsent = (part: Part, prefix: string) =>
    fieldsIn(part).every((field) => {
      const answer = answers.get(prefix + field.path);
      if (typeof answer !== "string") return answer?.length === 0;
      return scalarOf(field as Field, answer) === undefined;
    });

  const build = (part: Part, prefix: string): unknown => {
    const name = prefix + part.path;
    // A list with no items is an empty one, unless the schema forbids that.
    const mayBeEmpty = part.type === "list" && !part.schema.minItems;
    if ((part.path || isField(part)) && part.absentAs && !mayBeEmpty && isAbsent(part, prefix))
      return { null: null, omitted: undefined, empty: "" }[part.absentAs];
    if (part.type === "object") {
      const entries = part.properties.map((inner) => [inner.ownKey, build(inner, prefix)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    if (!answers.has(name)) {
      unanswered.push(name);
      return part.absentAs === "empty" ? " " : "";
    }
    if (part.type === "list")
      return itemNamesIn(answers, name).map((item) => build(part.item, item));
    const value = scalarOf(part, answers.get(name) as string);
    if (value === undefined) missing.push(name);
    return value ?? null;
  };
  return { value: build(readSchema(schema), "") as Record<string, unknown>, missing, unanswered };
}

/** What an answer stands for. Undefined if it says that there is no value. */
function scalarOf({ type, options }: Field, answer: string): Scalar | undefined {
  if (type === "choice") return options.find((option) => option.answer === answer)?.value;
  if (answer === NOT_STATED) return undefined;
  return type === "number" ? Number.parseFloat(answer) : answer;
}

/** Under "vendor.name", or under "name" within "vendor". All within a null object is null. */
export function valueAt(record: unknown, name: string): unknown {
  if (!isObject(record)) return undefined;
  if (Object.hasOwn(record, name)) return record[name];
  const parent = Object.keys(record).find((key) => name.startsWith(`${key}.`));
  if (parent === undefined) return undefined;
  return record[parent] === null ? null : valueAt(record[parent], name.slice(parent.length + 1));
}
