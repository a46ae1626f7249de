// A cell of a workbook as a person sees it.
import type { XmlElement } from "./xml.ts";

/** A decimal stays a number, since as text 1.234 could be in the thousands. */
export type SheetCell = string | number | { fault: string };

/** What a workbook's cells refer to. */
export interface Shared {
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  countsFrom1904: boolean;
}

const DAY_MS = 86_400_000;

/** Excel's own formats go by number. These stand for the ones that change what a number means. */
export function builtInFormat(id: number): string {
  const within = (low: number, high: number) => id >= low && id <= high;
  if (within(9, 10)) return "0%";
  if (id === 46) return "[h]";
  if (within(18, 21) || within(32, 33) || within(45, 47)) return "h";
  return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? "d" : "";
}

export function readCell({ attributes, children }: XmlElement, shared: Shared): SheetCell {
  const { t: type, s: style = 0 } = attributes;
  const child = (name: string) => children.find((each) => each.name === name);
  const [stored, inline] = [child("v")?.text, child("is")];
  if (inline) return textOf(inline);
  if (child("f") && (type === "str" ? stored === undefined : !stored)) {
    return { fault: "Its formula has no stored value. Open the workbook and save it again." };
  }
  if (!stored) return "";
  if (type === "e") return { fault: `It shows the error ${stored.slice(0, 20)}. Give it a value.` };
  if (type === "s")
    return shared.strings[Number(stored)] ?? { fault: "Its text is lost. Type it." };
  if (type === "b") return String(stored === "1" || stored === "true");
  if (type === "d") return stored.replace(/(?:T00:00:00)?(?:\.0+)?Z?$/, "");
  if (type === "str") return unescaped(stored);
  return formatted(stored, shared.formats[Number(style)] ?? "", shared.countsFrom1904);
}

/** Of a string, which may be in runs of several fonts. Its phonetic guide is left out. */
export function textOf({ name, text, children }: XmlElement): string {
  if (name === "t") return unescaped(text);
  return name === "rPh" ? "" : children.map(textOf).join("");
}

function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number(`0x${code}`)));
}

function formatted(stored: string, format: string, countsFrom1904: boolean): SheetCell {
  const codes = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, "");
  // Excel shows 15 digits, and may store 0.1 as 0.10000000000000001.
  const rounded = (number: number) => Number(number.toPrecision(15));
  const value = Number(stored);
  if (/[dmyhs]/i.test(codes)) return dateOrTime(value, codes, countsFrom1904);
  if (codes.includes("%")) return `${rounded(value * 100)}%`;
  if (!/^-?\d+$/.test(stored)) return rounded(value);
  return /^0+$/.test(codes) && value >= 0 ? stored.padStart(codes.length, "0") : stored;
}

function dateOrTime(days: number, codes: string, countsFrom1904: boolean): SheetCell {
  const ms = Math.round(days * 86_400) * 1000;
  // Excel counts a 29 February 1900 that never was.
  const start = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days < 61 ? 31 : 30);
  const written = new Date(start + ms).toJSON();
  if (!written || days < 0) return { fault: "It is no date or time. Change its format." };
  if (codes.includes("[")) return Math.floor((24 * ms) / DAY_MS) + written.slice(13, 19);
  const isTime = days < 1 || (/[hs]/i.test(codes) && !/[dy]/i.test(codes));
  return isTime ? written.slice(11, 19) : written.replace(/(?:T00:00:00)?\.000Z$/, "");
}
