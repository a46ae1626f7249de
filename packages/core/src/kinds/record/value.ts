import { isObject } from "../../json.ts";
import { type Field, fieldsIn, type Group, NOT_STATED, type Scalar } from "./field.ts";

/** A field's answer, as its verdict spells it. */
export type AnswerOf = (field: Field) => string;

/** The record that these answers make, and the fields that it needs but nobody found. */
export function recordOf(root: Group, answerOf: AnswerOf) {
  const missing: string[] = [];
  const isAbsent = (field: Field) => scalarOf(field, answerOf(field)) === undefined;
  const objectOf = ({ properties }: Group): Record<string, unknown> => {
    const entries = properties.flatMap((part): [string, unknown][] => {
      if (part.absentAs && fieldsIn(part).every(isAbsent)) {
        return part.absentAs === "null" ? [[part.key, null]] : [];
      }
      if (part.type === "object") return [[part.key, objectOf(part)]];
      if (!isAbsent(part)) return [[part.key, scalarOf(part, answerOf(part))]];
      missing.push(part.name);
      return [];
    });
    return Object.fromEntries(entries);
  };
  return { value: objectOf(root), missing };
}

/** What an answer stands for. Undefined if it says that there is no value. */
export function scalarOf({ type, options }: Field, answer: string): Scalar | undefined {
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
