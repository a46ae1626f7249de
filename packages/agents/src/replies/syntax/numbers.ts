import { bare } from "./text.ts";

/** A number as stated. One with no percent sign or fraction bar is `plain`: it may be on any scale. */
export type Amount = { value: number; plain: boolean };

export type Bound = "lower" | "upper";

const DIGITS = String.raw`[-+]?(?:\d{1,40}(?:[.,]\d{1,40})?|\.\d{1,40})(?:e[-+]?\d{1,3})?`;
const NUMBER = String.raw`${DIGITS}(?: ?(?:\\?%|per ?cent)| ?/ ?${DIGITS})?`;
/** A full stop, but not that of "0.", which is a number cut short. */
const STOP = String.raw`(?<!(?:^|[^\d.,])\d)[.。](?![\d.])`;
/** Words after a number, unless they offer a second one. */
const REMARK = String.raw`(?:[.,;]? ?[(–—] ?|[.,;:] | (?:-|#|//|because|since) )(?!(?:or|to|maybe|perhaps) [\d.])(?:\p{L}|[\d.]+ ?%\))`;
const END = `(?: (?:chance|probability|likely))?(?:$|${STOP}|${REMARK})`;
const POINT = new RegExp(String.raw`^(?:[~≈$] ?|about )?(${NUMBER})\$?${END}`, "iu");
const RANGES = [
  String.raw`[[(]? ?(${NUMBER}) ?(?:[-–—~]|to|\.\.) ?(${NUMBER}) ?[\])]?`,
  String.raw`[[(] ?(${NUMBER}) ?[,;] ?(${NUMBER}) ?[\])]`,
  `(${NUMBER})(?:[,;]| and) (${NUMBER})`,
].map((range) => new RegExp(`^(?:from |between )?${range}${END}`, "iu"));

const BOUNDS = {
  lower: "lower|low|lo|minimum|min|lb",
  upper: "upper|high|hi|maximum|max|ub",
};
const BOUND = `(?:p[ _]?)?(?:(${BOUNDS.lower})|${BOUNDS.upper})(?:[ _-]?(?:bound|prob|probability|probabilitie|limit|price)s?)?(?: ?\\(?%\\)?)?`;
const BOUND_ALONE = new RegExp(`^${BOUND}$`, "i");
const BOUND_AT_EDGE = new RegExp(`^${BOUND}[ _.-]|[ _.-]\\(?${BOUND}\\)?$`, "i");
const NAMED_NUMBER = new RegExp(
  String.raw`\b(?<name>${BOUND})"? ?[:=]? ?"?(?<text>${NUMBER})(?=$|${STOP}|[^\d.,]|,\D)`,
  "gi",
);

/** The start of a value, which is all that can hold its number, without emphasis. */
function tidy(text: string): string {
  return withAsciiDigits(bare(text.slice(0, 200).replace(/[*`]{2}|\\$/g, "")))
    .replace(/\s+/g, " ")
    .replace(/^[¼-¾⅐-⅞]/, (fraction) => fraction.normalize("NFKC").replace("⁄", "/"));
}

export function withAsciiDigits(text: string): string {
  return text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll("٫", ".")
    .replaceAll("٪", "%");
}

/** Reads 0.7, .7, 0,7, 7e-1, 70% and 7/10. */
export function parseAmount(text: string): Amount | undefined {
  const number = POINT.exec(tidy(text))?.[1];
  if (number === undefined) return undefined;
  const [top, bottom] = number.split("/").map((part) => Number.parseFloat(part.replace(",", ".")));
  const divisor = bottom ?? (isPercentage(number) ? 100 : undefined);
  // Adding zero turns -0 into 0.
  const value = top! / (divisor ?? 1) + 0;
  return Number.isFinite(value) ? { value, plain: divisor === undefined } : undefined;
}

function isPercentage(number: string): boolean {
  return /%|cent/i.test(number);
}

/** The ends of "0.4-0.8", "40–80%", "[0.4, 0.8]" or "lower 0.4, upper 0.8"; none for other text. */
export function parseRange(text: string): { bound: Bound; text: string }[] {
  const start = tidy(text);
  if (!/\d/.test(start) || POINT.test(start)) return [];
  const [, low, high] = RANGES.map((range) => range.exec(start)).find(Boolean) ?? [];
  if (low === undefined || high === undefined) {
    return Array.from(start.matchAll(NAMED_NUMBER), ({ groups }) => {
      return { bound: boundNamed(groups!.name!)!, text: groups!.text! };
    });
  }
  const sharesSign = isPercentage(high) && parseAmount(low)?.plain;
  // "0.4-80%" starts at 0.4% or at 40%.
  if (sharesSign && /^0?[.,]/.test(low) && Number.parseFloat(high) > 10) return [];
  return [
    { bound: "lower", text: sharesSign ? `${low}%` : low },
    { bound: "upper", text: high },
  ];
}

export function isNumeric(text: string): boolean {
  if (!/\p{N}/u.test(text.slice(0, 200))) return false;
  return parseAmount(text) !== undefined || parseRange(text).length > 0;
}

/** The bound that a key such as "min" or "Upper bound" names. */
export function boundNamed(key: string): Bound | undefined {
  const match = BOUND_ALONE.exec(bare(key));
  return match ? (match[1] ? "lower" : "upper") : undefined;
}

/** Takes apart a key such as "A_lower" or "max A". */
export function splitBound(key: string): { name: string; bound: Bound } | undefined {
  const match = BOUND_AT_EDGE.exec(key);
  if (!match) return undefined;
  return { name: key.replace(match[0], ""), bound: match[1] || match[2] ? "lower" : "upper" };
}
