// A date in ISO 8601, with the time and the offset that were stated and no others.
import { accept, type Reading, refuse } from "../../text/reading.ts";
import { LANGUAGES } from "../../text/words.ts";
import type { Field } from "./field.ts";

type DateOrder = "day-first" | "month-first";

const TIME =
  /(?:T|,? )(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?(?: ?([ap])m)?(?: ?(?:(Z|UTC|GMT)|([-+]\d\d)(?::?(\d\d))?))?$/i;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/;
const WRITTEN_DATES = [
  /^(?<year>\d{4})[-/.年년] ?(?<month>\d\d?)[-/.月월] ?(?<day>\d\d?)[日일]?$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:de )?(?<month>[\p{L}\p{M}]+)\.?,?[ -](?:de )?(?<year>\d{4})(?: г\.)?$/iu,
  /^(?<month>[\p{L}\p{M}]+)\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/iu,
];

/** The order that a date such as 25/12/2025 must have been written in, if it shows one. */
export function dateOrderIn(text: string): DateOrder | undefined {
  const [, first, , second] = YEAR_LAST.exec(text.replace(TIME, "")) ?? [];
  if (Number(first) > 12 === Number(second) > 12) return undefined;
  return Number(first) > 12 ? "day-first" : "month-first";
}

/** `column` holds what the other cells show. A problem is what to give instead. */
export function readDate(
  { type }: Field,
  text: string,
  column?: ReadonlySet<string>,
): Reading<string> {
  const day = dayIn(text.replace(TIME, ""), column);
  const time = timeIn(text);
  // `Date` would take 30 February for 2 March.
  const exists = day && new Date(day).toJSON()?.startsWith(day) && new Date(day + time).toJSON();
  if (exists) return accept(type === "date" ? day : day + time);
  return refuse(`a date as YYYY-MM-DD${type === "date" ? "" : ", and any time as THH:MM:SS"}`);
}

/** In milliseconds. Undefined for a day, or for a time with no offset, which may be anywhere. */
export function instantOf(answer: string): number | undefined {
  return /T.*[-+Z]/.test(answer) ? Date.parse(answer) : undefined;
}

/** A date-time as stated, and then the other ways to write it that lose nothing and add nothing. */
export function dateTimeSpellings(answer: string): string[] {
  const instant = instantOf(answer);
  const forms = instant === undefined ? [answer] : [answer, new Date(instant).toJSON()];
  return forms.flatMap((form) => [
    form,
    form.replace(/\.0+(?!\d)/, ""),
    form.replace(/(?<=T\d\d:\d\d):00(?:\.0+)?(?![.\d])/, ""),
    form.replace(/(?<=T[\d:]{8})(?!\.)/, ".000"),
    form.replace(/Z$/, "+00:00"),
  ]);
}

function dayIn(text: string, column?: ReadonlySet<string>): string | undefined {
  const parts =
    yearLast(text, column) ?? WRITTEN_DATES.map((form) => form.exec(text)?.groups).find(Boolean);
  const month = parts && (Number(parts.month) || monthNamed(parts.month!));
  return month ? `${parts.year}-${padded(month)}-${padded(parts.day!)}` : undefined;
}

/** 03/04/2026 is two different days, unless its column shows which. */
function yearLast(text: string, column?: ReadonlySet<string>) {
  const [, first, mark, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return undefined;
  const shown = (["day-first", "month-first"] as const).filter((order) => column?.has(order));
  // Those who write dates with full stops put the day first.
  const isPlain = Number(first) === Number(second) || (mark === "." && shown.length === 0);
  const order = dateOrderIn(text) ?? (isPlain ? "day-first" : shown.length === 1 && shown[0]);
  if (!order) return undefined;
  const [day, month] = order === "day-first" ? [first, second] : [second, first];
  return { year, month, day };
}

function timeIn(text: string): string {
  const [, hour, minute, seconds = ":00", half, utc, ahead, part = "00"] = TIME.exec(text) ?? [];
  if (!hour) return "";
  const hours =
    half && Number(hour) <= 12 ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return `T${padded(hours)}:${minute}${seconds}${utc ? "Z" : ahead ? `${ahead}:${part}` : ""}`;
}

let monthNames: string[][] | undefined;

/** From 1. A name may be cut short, if that leaves it only one month in all the languages. */
function monthNamed(name: string): number | undefined {
  monthNames ??= LANGUAGES.map((language) => {
    const format = new Intl.DateTimeFormat(language, { month: "long", day: "numeric" });
    return Array.from({ length: 12 }, (_, month) => {
      const parts = format.formatToParts(new Date(2000, month, 15));
      return parts.find(({ type }) => type === "month")!.value.toLowerCase();
    });
  });
  const start = name.toLowerCase();
  const found = monthNames.flatMap((names) =>
    names.flatMap((each, month) => (each.startsWith(start) ? month + 1 : [])),
  );
  return new Set(found).size === 1 ? found[0] : undefined;
}

function padded(number: string | number): string {
  return String(number).padStart(2, "0");
}
