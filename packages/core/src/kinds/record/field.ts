import type { JsonSchema } from "../../question/spec.ts";

export type Scalar = string | number | boolean;

/** The answer for a field that the document does not give. */
export const NOT_STATED = "not stated";

interface Property {
  /** Its path from the root, with dots between the keys. */
  name: string;
  key: string;
  /** How the record says that it has no value. Undefined if it must have one. */
  absentAs: "null" | "omitted" | undefined;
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
  properties: (Field | Group)[];
}

export function fieldsIn(part: Field | Group): Field[] {
  return part.type === "object" ? part.properties.flatMap(fieldsIn) : [part];
}

/** A choice's candidates. A lone option needs a rival, so it has "not stated" too. */
export function answersTo({ options, isOptional }: Field): string[] {
  const answers = options.map(({ answer }) => answer);
  return isOptional || answers.length < 2 ? [...new Set([...answers, NOT_STATED])] : answers;
}
