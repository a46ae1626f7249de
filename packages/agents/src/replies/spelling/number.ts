// Numbers are the same if their exact values and their units are.
import { withoutLatex } from "./latex.ts";
import { inFigures } from "./number-words.ts";

/** The value is top / bottom. */
export interface Quantity {
  top: bigint;
  bottom: bigint;
  unit: string;
  /** The digits after the point, if it is so bare that it may be a version, as 1.10 may. */
  minor: string | undefined;
}

/** 1,000,000 and 1 000 000, and the Indian 10,00,000. */
const GROUPED_DIGITS =
  /(?<![\d.,])[1-9](?:\d{0,2}(?:(?:,\d{3}){1,20}|(?: \d{3}){1,20})|\d?(?:,\d\d){1,20},\d{3})(?!,?\d)/g;

/** 007 may be a code, and 1.200 is twelve hundred in much of the world, so neither is read. */
const DECIMAL = String.raw`(?![1-9]\d{0,2}\.\d\d0(?!\d))(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)`;
const WHOLE = String.raw`[1-9]\d*`;
const POWER = String.raw`10 ?\^ ?[{(]?(?<power>[-+]?\d{1,3})[})]?`;
const FORMS = [
  String.raw`(?<digits>${DECIMAL})(?:[eE](?<power>[-+]?\d{1,3}))?`,
  `(?:(?<digits>${DECIMAL}) ?[×x*] ?)?${POWER}`,
  String.raw`(?:(?<whole>${WHOLE}) ?)?\\frac ?\{(?<over>-?${WHOLE})\} ?\{(?<under>${WHOLE})\}`,
  String.raw`(?:(?<whole>${WHOLE}) ?)?\\frac ?(?<over>[1-9])(?<under>[1-9])`,
  `(?:(?<whole>${WHOLE}) )?(?<over>${WHOLE}) ?(?<slash>/) ?(?<under>${WHOLE})`,
];
const UNIT = String.raw`%|°(?: ?[CF])?|\p{Sc}|USD|EUR|GBP|[kcmμn]?[mgLls]|[kKMGTm]?(?:[WVAJNB]|Hz|Pa|Wh)|mol|min|h|ft|in|lbs?|oz|mph|km/h|m/s|[a-z]{3,}s`;
const QUANTITIES = FORMS.map(
  (form) =>
    new RegExp(
      String.raw`^(?<sign>[-+]?) ?(?:(?<currency>\p{Sc}) ?)?${form} ?(?<unit>${UNIT})?$`,
      "u",
    ),
);

/** Without thousands separators. Within brackets, a comma parts coordinates or arguments. */
export function ungrouped(text: string): string {
  const hasBrackets = /[([⟨][^()[\]]{0,200}\d,\d|\\\{|^\{/.test(text);
  return hasBrackets ? text : text.replace(GROUPED_DIGITS, (number) => number.replace(/\D/g, ""));
}

/** A decimal, a fraction or a number in English words, with any currency or unit. */
export function quantityOf(answer: string): Quantity | undefined {
  const text = inFigures(ungrouped(withoutLatex(answer)).replace(/ ?per ?cent$/i, "%"));
  const parts = QUANTITIES.find((form) => form.test(text))?.exec(text)?.groups;
  if (!parts) return undefined;
  const { sign, currency = "", unit = "", digits = "1", power = "0", whole = "0", under } = parts;
  const [integer, decimals = ""] = digits.split(".");
  const exponent = Number(power) - decimals.length;
  let top = BigInt(integer + decimals) * 10n ** BigInt(Math.max(exponent, 0));
  let bottom = 10n ** BigInt(Math.max(-exponent, 0));
  if (under) {
    [top, bottom] = [BigInt(parts.over!), BigInt(under)];
    // 6/8 and 120/80 may be a metre, a date or a reading, which reducing would change.
    if (parts.slash && (bottom === 1n || gcd(top, bottom) > 1n)) return undefined;
    if (parts.whole && (top < 0n || top >= bottom)) return undefined;
    top += BigInt(whole) * bottom;
  }
  const isBare = /^\d+\.\d*[1-9]0*$/.test(text);
  const minor = isBare ? decimals : undefined;
  return { top: sign === "-" ? -top : top, bottom, unit: currency + unit.replace(" ", ""), minor };
}

export function sameQuantity(a: Quantity, b: Quantity): boolean {
  const areVersions = a.minor !== undefined && b.minor !== undefined && a.minor !== b.minor;
  return a.unit === b.unit && a.top * b.bottom === b.top * a.bottom && !areVersions;
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
