// One spelling for each value of a field, whether a model, a function or a person wrote it.
import { quote, quoteSome } from "../../errors.ts";
import { tidied } from "../../text/characters.ts";
import { accept, type Reading, refuse } from "../../text/reading.ts";
import { says } from "../../text/words.ts";
import { answersTo, type Field, NOT_STATED } from "./field.ts";
import { dateOrderIn, readDate } from "./read-date.ts";
import { decimalMarkIn, readNumber } from "./read-number.ts";

const LONGEST_VALUE = 2000;
const PLAIN_NUMBER = /^[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,3})?$/i;

/** The decimal marks and orders of day and month that the cells of a column show. */
export type Conventions = ReadonlySet<string>;

/**
 * The answer that a written value means. Empty text, as null is read, is "not stated". What can be
 * read in two ways is refused, unless it stands in a `column` that settles it.
 */
export function readValue(field: Field, written: string, column?: Conventions): Reading<string> {
  const text = written.trim();
  const isAbsent = /^(?:|null|NULL)$/.test(text) || says("notStated", text);
  const fault = (wanted: string) =>
    refuse(`${quote(text)} is no value of ${quote(field.name)}; give ${wanted}.`);
  if (field.type === "choice") {
    const answer = optionNamed(written, field) ?? (isAbsent && optionNamed(NOT_STATED, field));
    return answer ? accept(answer) : fault(`one of ${quoteSome(answersTo(field), 8)}`);
  }
  if (isAbsent) return accept(NOT_STATED);
  if (field.isUnchecked && field.type === "string") return accept(text);
  if (text.length > LONGEST_VALUE) return fault(`at most ${LONGEST_VALUE} characters`);
  if (field.type === "string") return accept(text.normalize());
  const reading = (field.type === "number" ? readNumber : readDate)(field, tidied(text), column);
  return reading.ok ? reading : fault(reading.problem);
}

/** The convention that one cell of a field's column shows, if any. */
export function conventionIn({ type, schema }: Field, cell: string): string | undefined {
  if (type === "choice" || type === "string" || cell.length > LONGEST_VALUE) return undefined;
  return type === "number"
    ? decimalMarkIn(tidied(cell), schema.type === "integer")
    : dateOrderIn(tidied(cell));
}

/** Whether text such as "none" or a dash may be a way to say "not stated", and so no value. */
export function mayMeanNotStated({ type }: Field, text: string): boolean {
  return type === "string" && (/^[\p{Pd}?]+$/u.test(text) || says("nothing", text));
}

/** A value from code or from JSON, as text. Undefined if it is a list or an object. */
export function textOfValue(value: unknown): string | undefined {
  if (value instanceof Date) return value.toJSON() ?? String(value);
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? undefined : String(value);
}

function optionNamed(text: string, field: Field): string | undefined {
  const answers = answersTo(field);
  if (answers.includes(text)) return text;
  const isBoolean = answers.includes("true") && answers.includes("false");
  // Options that are text are compared as text, since "1.10" may be another version than "1.1".
  const areNumbers = field.options.every(({ value }) => typeof value !== "string");
  const folded = (each: string) => {
    const name = tidied(each).toLowerCase();
    if (isBoolean && /^(?:yes|no)$/.test(name)) return String(name === "yes");
    return areNumbers && PLAIN_NUMBER.test(name) ? String(Number(name)) : name;
  };
  const alike = answers.filter((answer) => folded(answer) === folded(text));
  return alike.length === 1 ? alike[0] : undefined;
}
