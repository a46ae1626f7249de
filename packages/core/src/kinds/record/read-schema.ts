// A JSON Schema as the fields of a record. It may come from a stranger, so every walk is bounded.

import { cached } from "../../cached.ts";
import { InputError, quote } from "../../errors.ts";
import { isObject } from "../../json.ts";
import { checkLimit, LIMITS } from "../../limits.ts";
import type { JsonSchema } from "../../question/spec.ts";
import { type Field, fieldsIn, type Group, type Scalar } from "./field.ts";

export const SCHEMA_LIMITS = {
  bytes: 65_536,
  fields: 100,
  depth: 8,
  nesting: 64,
  parts: 20_000,
} as const;

/** These tie values to each other, or allow keys that nobody has named. */
const UNSUPPORTED = [
  ...["allOf", "not", "if", "dependentRequired", "dependentSchemas", "dependencies"],
  ...["patternProperties", "propertyNames", "minProperties", "maxProperties", "$dynamicRef"],
];
const MOST_INDIRECTIONS = 16;

interface Place {
  path: string[];
  isRequired: boolean;
  inOptional: boolean;
  descriptions: string[];
}

const known = new WeakMap<JsonSchema, Group>();

/** The record that a schema describes. Refuses by name whatever a panel cannot fill in. */
export function readSchema(schema: JsonSchema): Group {
  return cached(known, schema, readRoot);
}

function readRoot(schema: JsonSchema): Group {
  const top = { path: [], isRequired: true, inOptional: false, descriptions: [] };
  const root = new SchemaReader(schema).read(schema, top);
  if (root.type !== "object") throw unsupported([], "is no object. Put the value in one");
  const names = fieldsIn(root).map(({ name }) => name);
  const twin = names.find((name, i) => names.indexOf(name) < i);
  if (twin !== undefined) throw unsupported([twin], "names two fields. Rename one");
  return root;
}

export function fieldsOf(schema: JsonSchema): Field[] {
  return fieldsIn(readSchema(schema));
}

class SchemaReader {
  readonly #root: JsonSchema;
  #parts = 0;
  #fields = 0;

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  read(given: unknown, { path, isRequired, inOptional, descriptions }: Place): Field | Group {
    if (path.length > SCHEMA_LIMITS.depth) {
      const fault = `lies over ${SCHEMA_LIMITS.depth} levels deep, or holds itself. Flatten it`;
      throw unsupported(path, fault);
    }
    const all = this.#alternatives(given, path, 0);
    const forms = all.filter((form) => form.type !== "null" && form.const !== null);
    const absentAs = forms.length < all.length ? "null" : isRequired ? undefined : "omitted";
    const property = { name: path.join("."), key: path.at(-1) ?? "", absentAs } as const;
    const isOptional = path.length > 0 && (inOptional || absentAs !== undefined);
    const isChoice = forms.length > 0 && forms.every((form) => isScalar(form.const));
    const [schema = {}] = forms;
    const own = isChoice ? schema.sharedDescription : descriptionOf(schema);
    const described = [...descriptions, ...(typeof own === "string" && own ? [own] : [])];
    if (forms.length > 1 && !isChoice) throw unsupported(path, "is a union. Give it one type");

    if (!isChoice && (schema.type === "object" || (!schema.type && schema.properties))) {
      const inner = {
        path,
        inOptional: isOptional,
        descriptions: path.length > 0 ? described : [],
      };
      return { ...property, type: "object", properties: this.#properties(schema, inner) };
    }
    checkLimit(++this.#fields, SCHEMA_LIMITS.fields, "or more fields in the schema");
    const field = { ...property, description: described.join(" / "), isOptional };
    if (isChoice) return { ...field, type: "choice", options: optionsIn(forms, path), schema: {} };
    return { ...field, type: typeOf(schema, path), options: [], schema };
  }

  #properties({ properties, required }: JsonSchema, place: Omit<Place, "isRequired">) {
    const entries = isObject(properties) ? Object.entries(properties) : [];
    if (entries.length === 0) throw unsupported(place.path, "names no properties. List them");
    const needed = new Set([required].flat().filter((key) => typeof key === "string"));
    const parts = entries.map(([key, inner]) => {
      const path = [...place.path, key];
      if (key === "__proto__" || !key.trim()) throw unsupported(path, "cannot be a key. Rename it");
      return this.read(inner, { ...place, path, isRequired: needed.delete(key) });
    });
    if (needed.size === 0) return parts;
    throw unsupported(place.path, `requires ${quote([...needed][0])}, but lacks it. Describe it`);
  }

  /**
   * The plain schemas of which a value must meet one. Each option of a choice is a `const`, whose
   * `sharedDescription` is that of the whole choice.
   */
  #alternatives(given: unknown, path: string[], steps: number): JsonSchema[] {
    this.#count(1);
    if (steps > MOST_INDIRECTIONS) throw unsupported(path, "refers to itself. Write it out");
    if (!isObject(given)) throw unsupported(path, "has no type. Give it one");
    const { $ref, anyOf, oneOf, allOf, enum: listed, nullable, ...rest } = given;
    const within = (outer: JsonSchema, inners: unknown[]) =>
      inners.flatMap((inner) => this.#alternatives(merged(outer, inner, path), path, steps + 1));
    const without = (key: string) => ({ ...given, [key]: undefined });

    if (nullable === true) return [...within(without("nullable"), [{}]), { type: "null" }];
    if (typeof $ref === "string") return within(without("$ref"), [this.#follow($ref, path)]);
    if (Array.isArray(allOf) && allOf.length === 1) return within(without("allOf"), allOf);
    const keyword = UNSUPPORTED.find((name) => given[name] !== undefined);
    if (keyword)
      throw unsupported(path, `uses ${keyword}. Remove it, and check the value yourself`);

    const shared = { sharedDescription: rest.sharedDescription ?? descriptionOf(rest) };
    if (Array.isArray(anyOf)) return within({ ...without("anyOf"), ...shared }, anyOf);
    if (Array.isArray(oneOf)) return within({ ...without("oneOf"), ...shared }, oneOf);
    const values = listed ?? (rest.type === "boolean" && !("const" in rest) && [true, false]);
    if (Array.isArray(values)) {
      const sharedDescription = shared.sharedDescription || descriptionOf(rest);
      this.#count(values.length);
      return values.map((value) => ({ sharedDescription, const: value }));
    }
    if (!Array.isArray(rest.type) || "const" in rest) return [{ ...rest, ...shared }];
    const typed = rest.type.map((type) => ({ type }));
    return within(without("type"), typed);
  }

  #count(parts: number): void {
    this.#parts += parts;
    checkLimit(this.#parts, SCHEMA_LIMITS.parts, "or more parts in the schema");
  }

  #follow(reference: string, path: string[]): unknown {
    const [start, ...steps] = reference.split("/");
    let target: unknown = start === "#" ? this.#root : undefined;
    for (const step of steps) {
      const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
      target = isObject(target) && Object.hasOwn(target, key) ? target[key] : undefined;
    }
    if (target !== undefined) return target;
    throw unsupported(path, `refers to ${quote(reference)}, which it lacks. Put that in $defs`);
  }
}

/** A schema with one that it points to. Where both constrain the same thing, one would be lost. */
function merged(outer: JsonSchema, inner: unknown, path: string[]): unknown {
  if (!isObject(inner)) return inner;
  const kept = Object.entries(outer).filter(([, value]) => value !== undefined);
  const clash = kept.find(
    ([key, value]) =>
      /^(?:properties|required|enum|pattern|multipleOf)$|^(?:exclusive)?m(?:in|ax)/i.test(key) &&
      (inner[key] ?? value) !== value,
  );
  if (clash) throw unsupported(path, `gives ${clash[0]} twice. Give it in one place`);
  const isOption = "const" in inner && outer.sharedDescription !== undefined;
  return {
    ...inner,
    ...Object.fromEntries(kept),
    ...(inner.type === "null" && { type: "null" }),
    ...(isOption && { description: inner.description, title: inner.title }),
  };
}

function optionsIn(forms: JsonSchema[], path: string[]): Field["options"] {
  checkLimit(forms.length, LIMITS.promptCandidates, `values of ${quote(path.join("."))}`);
  const options = forms.map((form) => {
    const description = descriptionOf(form);
    return {
      answer: String(form.const),
      value: form.const as Scalar,
      description: description === form.sharedDescription ? "" : description,
    };
  });
  const answers = new Set(options.map(({ answer }) => answer.trim()));
  if (answers.size === options.length && !answers.has("")) return options;
  throw unsupported(path, "has a blank value, or two that read the same. Remove one");
}

function typeOf({ type, format, const: only }: JsonSchema, path: string[]): Field["type"] {
  if (only !== undefined) throw unsupported(path, "has a list or an object as a value. Remove it");
  if (type === "number" || type === "integer") return "number";
  if (type === "string") return format === "date" || format === "date-time" ? format : "string";
  const found = type === "array" ? "is an array" : "has no type that a panel can state";
  throw unsupported(path, `${found}. Use a string, number, date, boolean, enum or object`);
}

function descriptionOf({ description }: JsonSchema): string {
  return typeof description === "string" ? description : "";
}

function isScalar(value: unknown): value is Scalar {
  return ["string", "number", "boolean"].includes(typeof value);
}

function unsupported(path: readonly string[], fault: string): InputError {
  return invalidSchema(
    `The schema${path.length > 0 ? `'s ${quote(path.join("."))}` : ""} ${fault}.`,
  );
}

export function invalidSchema(message: string): InputError {
  return new InputError("invalid-schema", message);
}
