// The one reader of numbers in answers, labels and fields.

import { withoutLatex } from "./latex.ts";
import { inFigures } from "./number-words.ts";

/** The exact value is top / bottom, so that long numbers which differ in a last digit stay apart. */
export interface Quantity {
  top: bigint;
  bottom: bigint;
  /** The nearest floating-point number. */
  value: number;
  unit: string;
  /** The digits after the point, if it is so bare that it may be a version, as 1.10 may. */
  minor: string | undefined;
  /** How the text might be something other than this number. Each caller decides what it allows. */
  doubt: keyof typeof DOUBTS | "fraction" | "comma" | "unit" | undefined;
}

const LONGEST = 1000;

/** 1,000,000 and 1 000 000, and the Indian 10,00,000. */
const GROUPED_DIGITS =
  /(?<![\d.,])[1-9](?:\d{0,2}(?:(?:,\d{3}){1,20}|(?: \d{3}){1,20}|(?:'\d{3}){1,20})|\d?(?:,\d\d){1,20},\d{3})(?!,?\d)/g;
/** 0,125 and 12,5 and 1.234,56. In 1234,567 the comma may as well divide the thousands. */
const DECIMAL_COMMA =
  /(?<![\d.,])(0|[1-9]\d{0,2}(?:[. ]\d{3}){1,20}|\d+(?!\d|,\d{3}(?!\d))),(?=\d)/;
/** 007 may be a code, and 1.200 is twelve hundred in much of the world. */
const DOUBTS = { code: /^0\d/, thousands: /^[1-9]\d{0,2}\.\d\d0$/ };

const DECIMAL = String.raw`\d+(?:\.\d+)?|\.\d+`;
const WHOLE = String.raw`[1-9]\d*`;
const POWER = String.raw`10 ?\^ ?[{(]?(?<power>[-+]?\d{1,3})[})]?`;
const FORMS = [
  String.raw`(?<digits>${DECIMAL})(?:[eE](?<power>[-+]?\d{1,3}))?`,
  `(?:(?<digits>${DECIMAL}) ?[×x*] ?)?${POWER}`,
  String.raw`(?:(?<whole>${WHOLE}) ?)?\\frac ?\{(?<over>-?${WHOLE})\} ?\{(?<under>${WHOLE})\}`,
  String.raw`(?:(?<whole>${WHOLE}) ?)?\\frac ?(?<over>[1-9])(?<under>[1-9])`,
  `(?:(?<whole>${WHOLE}) )?(?<over>0|${WHOLE}) ?(?<slash>/) ?(?<under>${WHOLE})`,
];
const UNIT = String.raw`%|°(?: ?[CF])?|\p{Sc}|USD|EUR|GBP|[kcmμn]?[mgLls]|[kKMGTm]?(?:[WVAJNB]|Hz|Pa|Wh)|mol|min|h|ft|in|lbs?|oz|mph|km/h|m/s|[a-z]{3,}s`;
/** Words after a number, which may be its unit. */
const WORDS = "[A-Z]{3}|[a-z]{2,}(?:[ /][a-z]+){0,2}";
const QUANTITIES = FORMS.map(
  (form) =>
    new RegExp(
      String.raw`^(?<sign>[-+]?) ?(?:(?<currency>\p{Sc}) ?)?${form}(?: ?(?<unit>${UNIT})| (?<words>${WORDS}))?$`,
      "u",
    ),
);

/** Without thousands separators. Within brackets, a comma divides coordinates or arguments. */
export function ungrouped(text: string): string {
  const hasBrackets = /[([⟨][^()[\]]{0,200}\d,\d|\\\{|^\{/.test(text);
  return hasBrackets ? text : text.replace(GROUPED_DIGITS, (number) => number.replace(/\D/g, ""));
}

/** A decimal, a fraction or a number in English words, with any currency or unit. */
export function quantityOf(answer: string): Quantity | undefined {
  if (answer.length > LONGEST) return undefined;
  const signed = withoutLatex(answer).replace(/^(\p{Sc}) ?([-+])/u, "$2$1");
  const written = inFigures(ungrouped(signed).replace(/ ?per ?cent$/i, "%"));
  const text = written.replace(DECIMAL_COMMA, (_, integer) => `${integer.replace(/\D/g, "")}.`);
  const parts = QUANTITIES.find((form) => form.test(text))?.exec(text)?.groups;
  const size = parts && (parts.under ? fractionIn(parts) : decimalIn(parts));
  if (!parts || !size) return undefined;
  const { sign, currency = "", unit = "", words } = parts;
  return {
    ...size,
    ...(sign === "-" && { top: -size.top, value: -size.value }),
    unit: currency + (words ?? unit.replace(" ", "")),
    minor: /^\d+\.(\d*[1-9]0*)$/.exec(text)?.[1],
    doubt: text !== written ? "comma" : (size.doubt ?? (words === undefined ? undefined : "unit")),
  };
}

type Size = Omit<Quantity, "unit" | "minor">;
type Parts = Record<string, string | undefined>;

function decimalIn({ digits = "1", power = "0" }: Parts): Size {
  const [integer, decimals = ""] = digits.split(".");
  const exponent = Number(power) - decimals.length;
  return {
    top: BigInt(integer + decimals) * 10n ** BigInt(Math.max(exponent, 0)),
    bottom: 10n ** BigInt(Math.max(-exponent, 0)),
    value: Number(`${digits}e${power}`),
    doubt: (["code", "thousands"] as const).find((name) => DOUBTS[name].test(digits)),
  };
}

function fractionIn({ whole, over, under, slash }: Parts): Size | undefined {
  const [part, bottom] = [BigInt(over!), BigInt(under!)];
  if (whole && (part < 0n || part >= bottom)) return undefined;
  const top = part + BigInt(whole ?? 0) * bottom;
  // 6/8 and 120/80 may be a metre, a date or a reading, which reducing would change.
  const isReducible = slash && (bottom === 1n || gcd(part, bottom) > 1n);
  const doubt = isReducible ? "fraction" : undefined;
  return { top, bottom, value: Number(top) / Number(bottom), doubt };
}

export function sameValue(a: Pick<Quantity, "top" | "bottom">, b: typeof a): boolean {
  return a.top * b.bottom === b.top * a.bottom;
}

/** Whether both are beyond doubt the same number, in the same unit. */
export function sameQuantity(a: Quantity, b: Quantity): boolean {
  const areVersions = a.minor !== undefined && b.minor !== undefined && a.minor !== b.minor;
  return a.unit === b.unit && sameValue(a, b) && !areVersions && !a.doubt && !b.doubt;
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
