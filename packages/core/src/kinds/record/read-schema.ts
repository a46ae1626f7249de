// A JSON Schema as the fields of a record. It may come from a stranger, so every walk is bounded.

import { cached } from "../../cached.ts";
import { type InputError, invalidSchema, quote } from "../../errors.ts";
import { defined, isObject, scalarText } from "../../json.ts";
import { checkLimit, LIMITS } from "../../limits.ts";
import type { JsonSchema } from "../../question/spec.ts";
import type { Field, Group, List, Part, Scalar } from "./field.ts";
import { fieldsIn, isField, isWithin, partsIn } from "./field.ts";
import { applyRules } from "./rules.ts";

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

/** Where a part stands, and what it takes from the objects that hold it. */
interface Place extends Pick<Part, "name" | "path" | "ownKey"> {
  depth: number;
  inOptional: boolean;
  descriptions: string[];
  /** The whole schema, with how much of it has been read. */
  reading: { root: JsonSchema; parts: number; fields: number };
}

const known = new WeakMap<JsonSchema, Group>();

/** The record that a schema describes. Refuses by name whatever a panel cannot fill in. */
export function readSchema(schema: JsonSchema): Group {
  return cached(known, schema, readRoot);
}

function readRoot(schema: JsonSchema): Group {
  const reading = { root: schema, parts: 0, fields: 0 };
  const top = { name: "", path: "", ownKey: "", depth: 0, inOptional: false, descriptions: [] };
  const root = readPart(schema, { ...top, reading });
  if (root.type !== "object") throw unsupported(top, "is no object. Put the value in one");
  const items = partsIn(root).flatMap((part) => (part.type === "list" ? part.item : []));
  for (const fields of [root, ...items].map(fieldsIn)) {
    const covers = (one: Field | List, name: string) =>
      one.type === "list" ? isWithin(name, one.name) : name === one.name;
    const twin = fields.find((a) => fields.some((b) => a !== b && covers(b, a.name)));
    if (twin) throw unsupported(twin, "names two fields. Rename one");
  }
  applyRules(root, schema);
  return root;
}

/** Its fields and lists, but not what those lists hold. */
export function fieldsOf(schema: JsonSchema): (Field | List)[] {
  return fieldsIn(readSchema(schema));
}

function readPart(given: unknown, place: Place, isRequired = true): Part {
  const { name, path, ownKey, depth, inOptional, descriptions, reading } = place;
  if (depth > SCHEMA_LIMITS.depth) {
    const fault = `lies over ${SCHEMA_LIMITS.depth} levels deep, or holds itself. Flatten it`;
    throw unsupported(place, fault);
  }
  const all = alternativesOf(given, place);
  const forms = all.filter((form) => !isNull(form) && form.const !== "");
  const absentAs = absenceIn(all, isRequired);
  const isInList = name !== path;
  const property = { name, path, key: isInList ? path.slice(1) : name, ownKey, isInList, absentAs };
  const isOptional = depth > 0 && (inOptional || absentAs !== undefined);
  const isChoice = forms.length > 0 && forms.every((form) => scalarText(form.const) !== undefined);
  const schema = forms.length > 1 && !isChoice ? joinUnion(forms, place) : (forms[0] ?? {});
  const own = isChoice ? schema.sharedDescription : descriptionOf(schema);
  const described =
    depth > 0 && typeof own === "string" && own ? [...descriptions, own] : descriptions;

  if (!isChoice && (schema.type === "object" || (!schema.type && schema.properties))) {
    const within = { ...place, inOptional: isOptional, descriptions: described };
    return { ...property, type: "object", properties: readProperties(schema, within) };
  }
  checkLimit(++reading.fields, SCHEMA_LIMITS.fields, "or more fields in the schema");
  const field = { ...property, description: described.join(" / "), isOptional };
  if (isChoice) return { ...field, type: "choice", options: optionsIn(forms, place), schema: {} };
  if (schema.type === "array") return { ...field, ...readItems(schema, place), schema };
  return { ...field, type: typeOf(schema, place), options: [], schema };
}

function readItems({ items, minItems }: JsonSchema, list: Place) {
  if (Array.isArray(items)) throw unsupported(list, "is a tuple. Use an object");
  if (typeof minItems === "number")
    checkLimit(minItems, SCHEMA_LIMITS.items, `or more items in ${quote(list.name)}`);
  const place = { ...list, name: `${list.name}[]`, path: "", depth: list.depth + 1 };
  const item = readPart(items, { ...place, inOptional: false, descriptions: [] });
  const isEnum = item.type === "choice" && typeof item.options[0]!.value !== "boolean";
  const labels = isEnum ? item.options.map(({ answer }) => answer) : undefined;
  const holdsNulls = isField(item) && item.absentAs === "null" && !labels;
  return { type: "list" as const, item, matchBy: [], labels, holdsNulls };
}

function readProperties({ properties, required }: JsonSchema, outer: Place): Part[] {
  const entries = isObject(properties) ? Object.entries(properties) : [];
  if (entries.length === 0) throw unsupported(outer, "names no properties. List them");
  const needed = new Set([required].flat().filter((key) => typeof key === "string"));
  const parts = entries.map(([ownKey, inner]) => {
    const step = outer.name ? `.${ownKey}` : ownKey;
    const [name, path] = [outer.name + step, outer.path + step];
    const place = { ...outer, name, path, ownKey, depth: outer.depth + 1 };
    if (ownKey === "__proto__" || !ownKey.trim())
      throw unsupported(place, "cannot be a key. Rename it");
    return readPart(inner, place, needed.delete(ownKey));
  });
  if (needed.size === 0) return parts;
  throw unsupported(outer, `requires ${quote([...needed][0])}, but lacks it. Describe it`);
}

/**
 * The plain schemas of which a value must meet one. Each option of a choice is a `const`, whose
 * `sharedDescription` is that of the whole choice.
 */
function alternativesOf(given: unknown, place: Place, steps = 0): JsonSchema[] {
  const count = (parts: number) => {
    place.reading.parts += parts;
    checkLimit(place.reading.parts, SCHEMA_LIMITS.parts, "or more parts in the schema");
  };
  count(1);
  if (steps > MOST_INDIRECTIONS) throw unsupported(place, "refers to itself. Write it out");
  if (!isObject(given)) throw unsupported(place, "has no type. Give it one");
  const { $ref, anyOf, oneOf, allOf, enum: listed, nullable, ...rest } = given;
  /** Takes a keyword out, and reads what is left together with each schema that it stood for. */
  const expand = (keyword: string, inners: unknown[], added = {}) => {
    const outer = defined({ ...given, [keyword]: undefined, ...added });
    return inners.flatMap((inner) => alternativesOf(merged(outer, inner, place), place, steps + 1));
  };

  if (nullable === true) return [...expand("nullable", [{}]), { type: "null" }];
  if (typeof $ref === "string") return expand("$ref", [follow($ref, place)]);
  if (Array.isArray(allOf) && allOf.length === 1) return expand("allOf", allOf);
  // zod writes several checks on one string this way.
  if (Array.isArray(allOf) && allOf.every(isPatternAlone))
    return expand("allOf", [{}], { patterns: allOf.map(({ pattern }) => pattern) });
  // zod-to-json-schema's word for `undefined`, which no value meets.
  if (isObject(given.not) && Object.keys(given.not).length === 0) return [];
  const keyword = UNSUPPORTED.find((name) => given[name] !== undefined);
  if (keyword) throw unsupported(place, `uses ${keyword}. Remove it, and check the value yourself`);

  const shared = { sharedDescription: rest.sharedDescription ?? descriptionOf(rest) };
  if (Array.isArray(anyOf)) return expand("anyOf", anyOf, shared);
  if (Array.isArray(oneOf)) return expand("oneOf", oneOf, shared);
  const values = listed ?? (rest.type === "boolean" && !("const" in rest) && [true, false]);
  if (Array.isArray(values)) {
    const sharedDescription = shared.sharedDescription || descriptionOf(rest);
    count(values.length);
    return values.map((value) => ({ sharedDescription, const: value }));
  }
  if (!Array.isArray(rest.type) || "const" in rest) return [{ ...rest, ...shared }];
  const typed = rest.type.map((type) => ({ type }));
  return expand("type", typed);
}

function follow(reference: string, place: Place): unknown {
  const [start, ...steps] = reference.split("/");
  let target: unknown = start === "#" ? place.reading.root : undefined;
  for (const step of steps) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    target = isObject(target) && Object.hasOwn(target, key) ? target[key] : undefined;
  }
  if (target !== undefined) return target;
  throw unsupported(place, `refers to ${quote(reference)}, which it lacks. Put that in $defs`);
}

/** A schema with one that it points to. Where both constrain the same thing, one would be lost. */
function merged(outer: JsonSchema, inner: unknown, place: Place): unknown {
  if (!isObject(inner)) return inner;
  const clash = Object.entries(outer).find(
    ([key, value]) =>
      /^(?:properties|required|enum|pattern|multipleOf)$|^(?:exclusive)?m(?:in|ax)/i.test(key) &&
      (inner[key] ?? value) !== value,
  );
  if (clash) throw unsupported(place, `gives ${clash[0]} twice. Give it in one place`);
  const isOption = "const" in inner && outer.sharedDescription !== undefined;
  return {
    ...inner,
    ...outer,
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
function joinUnion(forms: JsonSchema[], place: Place): JsonSchema {
  const typeIn = (form: JsonSchema) => {
    if ("const" in form) return typeof form.const;
    return form.type === "integer" ? "number" : form.type;
  };
  const open = forms.filter((form) => !("const" in form)).map(typeIn);
  const type = open.every((each) => each === "string" || each === "number") && open[0];
  if (!type || forms.some((form) => "const" in form && typeIn(form) !== type))
    throw unsupported(place, "is a union. Give it one type");
  const anyOf = forms.filter((form) => typeIn(form) === type);
  const description = descriptionOf(anyOf[0]!) || forms[0]!.sharedDescription;
  return anyOf.length > 1 ? { type, anyOf, description } : { ...anyOf[0], description };
}

function optionsIn(forms: JsonSchema[], place: Place): Field["options"] {
  checkLimit(forms.length, LIMITS.promptCandidates, `values of ${quote(place.name)}`);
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
  throw unsupported(place, "has a blank value, or two that read the same. Remove one");
}

function typeOf({ type, format, const: only }: JsonSchema, place: Place): Field["type"] {
  if (only !== undefined) throw unsupported(place, "has a list or an object as a value. Remove it");
  if (type === "number" || type === "integer") return "number";
  if (type === "string") return format === "date" || format === "date-time" ? format : "string";
  const fix = "Use a string, number, date, boolean, enum, array or object";
  throw unsupported(place, `has no type that a panel can state. ${fix}`);
}

function descriptionOf({ description }: JsonSchema): string {
  return typeof description === "string" ? description : "";
}

function unsupported({ name }: { name: string }, fault: string): InputError {
  return invalidSchema(`The schema${name && `'s ${quote(name)}`} ${fault}.`);
}
