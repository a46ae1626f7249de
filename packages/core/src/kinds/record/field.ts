import type { JsonSchema } from "../../question/spec.ts";

export type Scalar = string | number | boolean;

/** The answer for a field that the document does not give. */
export const NOT_STATED = "not stated";

/** The answers on whether an item belongs in its list. */
export const PRESENT = "present";
export const ABSENT = "absent";
/** The answers on whether a list holds every item that it should. */
export const COMPLETE = "complete";
export const INCOMPLETE = "incomplete";

interface Property {
  /** Its path from the root, such as `vendor.name` or `lines[].price`. */
  name: string;
  /** What follows the name of the item that holds it, such as `.price`. Outside a list, its name. */
  path: string;
  /** Where it stands in the record, or in the item that holds it: `vendor.name`, or `price`. */
  key: string;
  /** The last step of that. */
  ownKey: string;
  isInList: boolean;
  /** How the record says that it has no value. Undefined if it must have one. */
  absentAs: "null" | "omitted" | "empty" | undefined;
  /** It is taken from one member, and gets no verdict. */
  isUnchecked?: true;
}

/** One value of a record, which gets a verdict of its own. */
export interface Field extends Property {
  type: "choice" | "string" | "number" | "date" | "date-time";
  /** Its own, after those of the objects that hold it. */
  description: string;
  /** Of a choice. Any other field's answers are whatever the members state. */
  options: { answer: string; value: Scalar; description: string }[];
  /** Whether it, or an object that holds it, may have no value. */
  isOptional: boolean;
  /** With references followed, and without null. */
  schema: JsonSchema;
}

export interface Group extends Property {
  type: "object";
  properties: Part[];
}

export interface List extends Property, Pick<Field, "description" | "isOptional" | "schema"> {
  type: "list";
  item: Part;
  /** The fields by which members' items are matched. Empty if the caller named none. */
  matchBy: Field[];
  /** Only of a list of an enum, which is a set. */
  labels: string[] | undefined;
  /** Whether null is one of its values, as for a table's empty cell. Elsewhere it is no item. */
  holdsNulls: boolean;
}

export type Part = Field | Group | List;

/** By name: each field's answer, and for each list the names of its items. */
export type Answers = Map<string, string | string[]>;

/** Its fields and lists, but not what those lists hold. */
export function fieldsIn(part: Part): (Field | List)[] {
  return part.type === "object" ? part.properties.flatMap(fieldsIn) : [part];
}

/** Those of them that get a verdict. */
export function checkedIn(part: Part): (Field | List)[] {
  return fieldsIn(part).filter(({ isUnchecked }) => !isUnchecked);
}

/** It and all that it holds, at any depth. */
export function partsIn(part: Part): Part[] {
  if (part.type === "object") return [part, ...part.properties.flatMap(partsIn)];
  return part.type === "list" ? [part, ...partsIn(part.item)] : [part];
}

export function isField(part: Part): part is Field {
  return part.type !== "object" && part.type !== "list";
}

/** The name of the verdict on whether a list is complete. */
export function nameOfWhole(list: string): string {
  return `${list}[]`;
}

export function itemNamesIn(answers: Answers, list: string): string[] {
  const names = answers.get(list);
  return Array.isArray(names) ? names : [];
}

/** Whether a name is that of a part, or of something within it. */
export function isWithin(name: string, part: string): boolean {
  return name === part || name.startsWith(`${part}.`) || name.startsWith(`${part}[`);
}

/** A choice's candidates. A lone option needs a rival, so it has "not stated" too. */
export function answersTo({ options, isOptional }: Field): string[] {
  const answers = options.map(({ answer }) => answer);
  return isOptional || answers.length < 2 ? [...new Set([...answers, NOT_STATED])] : answers;
}
