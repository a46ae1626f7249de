// Lists and objects that a table holds as text.
import { invalidQuestions, parseJson } from "@credalgraph/core/helpers";
import { withExactNumbers } from "../files/json.ts";

/** A string as Python prints it, or a piece of Python or NumPy that JSON spells otherwise. */
const PYTHON =
  /(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")(\s+(?=['"]))?|array\(|,\s*dtype=[^)]{1,20}\)|,\s*(?=[\]}])|\)|True|False|None/g;
const IN_JSON: Record<string, string> = { True: "true", False: "false", None: "null" };
const ESCAPE = /\\(?:([nrt'"\\])|x([\da-f]{2})|u([\da-f]{4}))/g;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

/** Any of these comes before the comma, which is also common in the items themselves. */
export const SEPARATORS = ["\n", "|", ";"];
/** A comma, or a number or a date whose commas are its own: "1,500", "July 4, 1776". */
const COMMA =
  /,|(?<![\d.])(?:\d{1,3}(?:,\d\d){0,4}(?:,\d{3}){1,6}|(?<=\p{L}\.? )\d\d?(?:st|nd|rd|th)?, \d{4})(?!\d)/gu;

export function isBracketed(text: string): boolean {
  return /^(\[.*\]|\{.*\})$/s.test(text.trim());
}

/** The list or object that text spells, as JSON or as pandas saves one. Else the value as it is. */
export function structureIn(value: unknown): unknown {
  if (typeof value !== "string" || !isBracketed(value)) return value;
  const parsed = (json: string) => parseJson(withExactNumbers(json));
  return parsed(value) ?? parsed(value.replace(PYTHON, asJson)) ?? value;
}

/** The same for a cell that should be a list, whose brackets cannot be mere text. */
export function listIn(value: unknown): unknown {
  const list = structureIn(value);
  if (typeof list !== "string") return list;
  if (!isBracketed(list)) return list.trim();
  throw invalidQuestions('This list cannot be read. Write it as JSON: ["yes", "no"].');
}

/** Splits a list that was typed without brackets. `keepsNumbers` leaves "1,500" in one piece. */
export function splitList(text: string, separator: string, keepsNumbers: boolean): string[] {
  const divide = (found: string) =>
    keepsNumbers && found !== "," ? found : found.replaceAll(",", "\n");
  const parts = separator !== "," ? text.split(separator) : text.replace(COMMA, divide).split("\n");
  return parts.map((part) => part.trim()).filter(Boolean);
}

function asJson(token: string, single?: string, double?: string, gap?: string): string {
  const text = (single ?? double)?.replace(ESCAPE, (_, letter, byte, unit) =>
    letter ? (ESCAPED[letter] ?? letter) : String.fromCharCode(Number.parseInt(byte ?? unit, 16)),
  );
  // NumPy puts no commas between an array's strings.
  return text === undefined ? (IN_JSON[token] ?? "") : JSON.stringify(text) + (gap ? "," : "");
}
