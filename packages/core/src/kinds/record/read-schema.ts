// A JSON Schema as the fields of a record. It may come from a stranger, so every walk is bounded.

import { cached } from "../../cached.ts";
import { type InputError, quote } from "../../errors.ts";
import { isObject } from "../../json.ts";
import { checkLimit, LIMITS } from "../../limits.ts";
import type { JsonSchema } from "../../question/spec.ts";
import type { Field, Group, List, Part, Scalar } from "./field.ts";
import { fieldsIn, isField, isWithin, partsIn } from "./field.ts";
import { applyRules, invalidSchema } from "./rules.ts";

export const SCHEMA_LIMITS = {
  bytes: 65_536,
  fields: 100,
  depth: 8,
  nesting: 64,
  parts: 20_000,
  /** Of one list, as one member or one label gives it. */
  items: 200,
  /** Of a record, counting each field of each item. */
  values: 5000,
} as const;

/** These tie values to each other, or allow keys that nobody has named. */
const UNSUPPORTED = [
  ...["allOf", "not", "if", "dependentRequired", "dependentSchemas", "dependencies"],
  ...["patternProperties", "propertyNames", "minProperties", "maxProperties", "$dynamicRef"],
  ...["prefixItems", "contains"],
];
const MOST_INDIRECTIONS = 16;

interface Place {
  path: string[];
  isRequired: boolean;
  inOptional: boolean;
  descriptions: string[];
  /** The names of the items that hold it, outermost first. */
  within: string[];
}

const known = new WeakMap<JsonSchema, Group>();

/** The record that a schema describes. Refuses by name whatever a panel cannot fill in. */
export function readSchema(schema: JsonSchema): Group {
  return cached(known, schema, readRoot);
}

function readRoot(schema: JsonSchema): Group {
  const top = { path: [], isRequired: true, inOptional: false, descriptions: [], within: [] };
  const root = new SchemaReader(schema).read(schema, top);
  if (root.type !== "object") throw unsupported([], "is no object. Put the value in one");
  const items = partsIn(root).flatMap((part) => (part.type === "list" ? part.item : []));
  for (const fields of [root, ...items].map(fieldsIn)) {
    const covers = (one: Field | List, name: string) =>
      one.type === "list" ? isWithin(name, one.name) : name === one.name;
    const twin = fields.find((a) => fields.some((b) => a !== b && covers(b, a.name)));
    if (twin) throw unsupported([twin.name], "names two fields. Rename one");
  }
  applyRules(root, schema);
  return root;
}

/** Its fields and lists, but not what those lists hold. */
export function fieldsOf(schema: JsonSchema): (Field | List)[] {
  return fieldsIn(readSchema(schema));
}

/** Every field that holds one value, in a list or not. */
export function valueFieldsOf(schema: JsonSchema): Field[] {
  return partsIn(readSchema(schema)).filter(isField);
}

class SchemaReader {
  readonly #root: JsonSchema;
  #parts = 0;
  #fields = 0;

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  read(given: unknown, { path, isRequired, inOptional, descriptions, within }: Place): Part {
    if (path.length + within.length > SCHEMA_LIMITS.depth) {
      const fault = `lies over ${SCHEMA_LIMITS.depth} levels deep, or holds itself. Flatten it`;
      throw unsupported(path, fault);
    }
    const all = this.#alternatives(given, path, 0);
    const forms = all.filter((form) => !isNull(form) && form.const !== "");
    const absentAs = absenceIn(all, isRequired);
    const name = path.join(".");
    const ownPath = name.slice(within.at(-1)?.length);
    const property = { name, path: ownPath, key: path.at(-1) ?? "", absentAs };
    const isOptional = path.length > 0 && (inOptional || absentAs !== undefined);
    const isChoice = forms.length > 0 && forms.every((form) => isScalar(form.const));
    const schema = forms.length > 1 && !isChoice ? joinUnion(forms, path) : (forms[0] ?? {});
    const own = isChoice ? schema.sharedDescription : descriptionOf(schema);
    const described = [...descriptions, ...(typeof own === "string" && own ? [own] : [])];

    if (!isChoice && (schema.type === "object" || (!schema.type && schema.properties))) {
      const inner = {
        path,
        inOptional: isOptional,
        descriptions: path.length > 0 ? described : [],
        within,
      };
      return { ...property, type: "object", properties: this.#properties(schema, inner) };
    }
    checkLimit(++this.#fields, SCHEMA_LIMITS.fields, "or more fields in the schema");
    const field = { ...property, description: described.join(" / "), isOptional };
    if (isChoice) return { ...field, type: "choice", options: optionsIn(forms, path), schema: {} };
    if (schema.type !== "array")
      return { ...field, type: typeOf(schema, path), options: [], schema };
    return { ...field, type: "list", item: this.#item(schema, path, within), matchBy: [], schema };
  }

  #item({ items, minItems }: JsonSchema, list: string[], outer: string[]): Part {
    if (Array.isArray(items)) throw unsupported(list, "is a tuple. Use an object");
    if (typeof minItems === "number")
      checkLimit(minItems, SCHEMA_LIMITS.items, `or more items in ${quote(list.join("."))}`);
    const path = [...list.slice(0, -1), `${list.at(-1) ?? ""}[]`];
    const within = [...outer, path.join(".")];
    return this.read(items, {
      path,
      isRequired: true,
      inOptional: false,
      descriptions: [],
      within,
    });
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
    // zod writes several checks on one string this way.
    if (Array.isArray(allOf) && allOf.every(isPatternAlone))
      return within({ ...without("allOf"), patterns: allOf.map(({ pattern }) => pattern) }, [{}]);
    // zod-to-json-schema's word for `undefined`, which no value meets.
    if (isObject(given.not) && Object.keys(given.not).length === 0) return [];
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

function isPatternAlone(schema: unknown): schema is JsonSchema {
  const isAllowed = ([key, value]: [string, unknown]) =>
    key === "pattern" || (key === "type" && value === "string");
  return isObject(schema) && "pattern" in schema && Object.entries(schema).every(isAllowed);
}

function isNull(form: JsonSchema): boolean {
  return form.type === "null" || form.const === null;
}

function absenceIn(forms: JsonSchema[], isRequired: boolean): Part["absentAs"] {
  if (forms.some(isNull)) return "null";
  if (!isRequired) return "omitted";
  return forms.some((form) => form.const === "") ? "empty" : undefined;
}

/**
 * A union of numbers and strings is asked for as its first open type, which the union then takes.
 * pydantic writes a `Decimal` as a number or a string.
 */
function joinUnion(forms: JsonSchema[], path: string[]): JsonSchema {
  const typeIn = (form: JsonSchema) =>
    "const" in form ? typeof form.const : String(form.type === "integer" ? "number" : form.type);
  const isScalarType = (type: unknown) => ["string", "number", "integer"].includes(type as string);
  const open = forms.filter((form) => !("const" in form));
  const type = open.length > 0 && open.every((form) => isScalarType(form.type)) && typeIn(open[0]!);
  if (!type || forms.some((form) => "const" in form && typeIn(form) !== type))
    throw unsupported(path, "is a union. Give it one type");
  const anyOf = forms.filter((form) => typeIn(form) === type);
  const description = descriptionOf(anyOf[0]!) || forms[0]!.sharedDescription;
  return anyOf.length > 1 ? { type, anyOf, description } : { ...anyOf[0], description };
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
  const fix = "Use a string, number, date, boolean, enum, array or object";
  throw unsupported(path, `has no type that a panel can state. ${fix}`);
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
