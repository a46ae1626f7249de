// One spelling for each value of a field, whether a model, a function or a person wrote it.
import { quote, quoteSome } from "../../errors.ts";
import { quantityOf } from "../../text/number.ts";
import { accept, type Reading, refuse } from "../../text/reading.ts";
import { answersTo, type Field, NOT_STATED } from "./field.ts";

const LONGEST_VALUE = 2000;
const PLAIN_NUMBER = /^[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,3})?$/i;
const ISO_DATE =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[-+]\d\d:?\d\d)?)?$/i;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
/** 03/04/2026 is two different days, and so is never read. */
const WRITTEN_DATES = [
  /^(?<year>\d{4})[/.](?<month>\d\d?)[/.](?<day>\d\d?)$/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>[a-z]{3})[a-z]{0,6}\.?,? (?<year>\d{4})$/i,
  /^(?<month>[a-z]{3})[a-z]{0,6}\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i,
];

/** The candidate that a written value means. Empty text, as null is read, is "not stated". */
export function readValue(field: Field, written: string): Reading<string> {
  const text = written.trim();
  const isAbsent = text === "" || /^not[ _]stated$/i.test(text);
  const fault = (wanted: string) =>
    refuse(`${quote(text)} is no value of ${quote(field.name)}; give ${wanted}.`);
  if (field.type === "choice") {
    const answers = answersTo(field);
    const answer = optionNamed(isAbsent && !answers.includes(text) ? NOT_STATED : written, answers);
    return answer === undefined ? fault(`one of ${quoteSome(answers, 8)}`) : accept(answer);
  }
  if (isAbsent) return accept(NOT_STATED);
  if (text.length > LONGEST_VALUE) return fault(`at most ${LONGEST_VALUE} characters`);
  if (field.type === "string") return accept(text);
  const plain = text.replace(/[\s０-９．，]/g, (wide) => wide.normalize("NFKC")).replace("−", "-");
  const value = field.type === "number" ? numberIn(plain) : dateIn(plain, field.type);
  if (value !== undefined) return accept(value);
  return fault(field.type === "number" ? "a plain number, such as 1234.5" : "a date as YYYY-MM-DD");
}

/** A value from code or from JSON, as text. Undefined if it is a list or an object. */
export function textOfValue(value: unknown): string | undefined {
  if (value instanceof Date) return value.toJSON() ?? String(value);
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? undefined : String(value);
}

function optionNamed(text: string, answers: readonly string[]): string | undefined {
  if (answers.includes(text)) return text;
  const isBoolean = answers.includes("true") && answers.includes("false");
  const folded = (each: string) => {
    const plain = each.trim().toLowerCase();
    if (isBoolean && /^(?:yes|no)$/.test(plain)) return String(plain === "yes");
    return PLAIN_NUMBER.test(plain) ? String(Number(plain)) : plain;
  };
  const alike = answers.filter((answer) => folded(answer) === folded(text));
  return alike.length === 1 ? alike[0] : undefined;
}

function numberIn(text: string): string | undefined {
  const quantity = quantityOf(text);
  // Any other unit is refused, since dropping it would make 5 g agree with 5 kg.
  if (!quantity || !/^(?:\p{Sc}|USD|EUR|GBP|%)?$/u.test(quantity.unit)) return undefined;
  const { value, unit, doubt } = quantity;
  // A bare 1.200 is how JSON writes 1.2, but with a currency it was copied from a document.
  if (doubt === "fraction" || (doubt === "thousands" && unit)) return undefined;
  // Past this, two different numbers would round to one, and so seem to agree.
  const isRounded = Math.abs(value) > Number.MAX_SAFE_INTEGER && !/e/i.test(text);
  return Number.isFinite(value) && !isRounded ? String(value) : undefined;
}

function dateIn(text: string, type: "date" | "date-time"): string | undefined {
  const [, day, time = "00:00", zone = "Z"] = ISO_DATE.exec(asIsoDate(text)) ?? [];
  // `Date` would take 30 February for 2 March.
  if (!day || new Date(day).toJSON()?.slice(0, 10) !== day) return undefined;
  return type === "date" ? day : (new Date(`${day}T${time}${zone}`).toJSON() ?? undefined);
}

function asIsoDate(text: string): string {
  const parts = WRITTEN_DATES.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!parts) return text;
  const month = String(Number(parts.month) || MONTHS.indexOf(parts.month!.toLowerCase()) + 1);
  return `${parts.year}-${month.padStart(2, "0")}-${parts.day!.padStart(2, "0")}`;
}
