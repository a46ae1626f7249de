// Numbers as people write them in labels and answers.

/** Exact, so that long numbers which differ in their last digit stay apart. */
type Ratio = readonly [top: bigint, bottom: bigint];

interface Quantity {
  value: Ratio;
  /** Empty for a bare number. */
  unit: string;
}

const LONGEST = 200;
const DECIMAL = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d+))?(?:e([-+]?\d{1,3}))?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:[ ']\d{3})+)(?:\.\d+)?$/;
const DECIMAL_COMMA = /^[-+]?(?:0,\d+|\d+,(?!\d{3}$)\d+)$/;
const FRACTION = /^(-?)(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;
const QUANTITY = /^(-?)(\p{Sc}?) ?([-+]?[\d.](?:[\d.,' /]*\d)?(?:e[-+]?\d+)?)(.*)$/u;
const UNIT = /^(?:%|\p{Sc}|°[CF]?|[gm]|[A-Z]{3}|[a-z]{2,}(?:[ /][a-z]+){0,2})?$/u;
/** These change a number, or hedge it, so they are no unit. */
const NO_UNIT =
  /\b(?:or|and|to|not|at|than|less|more|fewer|plus|minus|negative|times|over|squared|cubed|factorial|pi|sqrt|bce?|dozen|bn|mn|lakh|crore|half|halves|thirds?|quarters?|(?!mon)\w+ths?)\b/i;
const UNIT_NAMES = new Map(
  Object.entries({ percent: "%", dollar: "$", usd: "$", euro: "€", eur: "€", degree: "°" }),
);

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const WORDS = new Map([
  ...SMALL.split(" ").map((word, i) => [word, i] as const),
  ...TENS.split(" ").map((word, i) => [word, 20 + 10 * i] as const),
]);
const SCALES = Object.entries({
  trillion: 1e12,
  billion: 1e9,
  million: 1e6,
  thousand: 1e3,
  hundred: 100,
});

/** Whether both are bare numerals of one value: "1.0" and "1", or "1,000" and "1e3". */
export function sameNumeral(a: string, b: string): boolean {
  const first = decimalIn(a.trim());
  const second = first && decimalIn(b.trim());
  return second !== undefined && isEqual(first!, second);
}

/**
 * Whether both state one number, in digits, words or LaTeX. One may leave out its unit, as "18" does
 * beside "$18.00" or "18 pens", but two units must agree.
 */
export function sameNumber(a: string, b: string): boolean {
  const first = quantityIn(a);
  const second = first && quantityIn(b);
  if (!first || !second) return false;
  if (first.unit && second.unit && first.unit !== second.unit) return false;
  return isEqual(first.value, second.value) || isEqual(shareOf(first), shareOf(second));
}

function isEqual([a, b]: Ratio, [c, d]: Ratio): boolean {
  return a * d === c * b;
}

function shareOf({ value, unit }: Quantity): Ratio {
  return unit === "%" ? [value[0], value[1] * 100n] : value;
}

function quantityIn(answer: string): Quantity | undefined {
  if (answer.length > LONGEST) return undefined;
  const text = withoutMarkup(answer);
  const spelt = wordsIn(text.toLowerCase().replace(/-| and /g, " "));
  if (spelt !== undefined && !text.startsWith("-")) return { value: [BigInt(spelt), 1n], unit: "" };

  const [, sign, currency, digits, tail] = QUANTITY.exec(text) ?? [];
  const value = digits && (decimalIn(sign + digits) ?? fractionIn(sign + digits));
  if (!value) return undefined;
  const [word, scale] = SCALES.find(([name]) => tail!.trim().startsWith(name)) ?? ["", 1];
  const rest = tail!.trim().slice(word.length).trim();
  // Letters that touch a number may be algebra, as in "2xy".
  const isAlgebra = /^[a-z]/.test(tail!) && !/^(?:[kcm]?[gm]|ml|ft|lbs?|mph)$/.test(tail!);
  if (isAlgebra || !UNIT.test(rest) || NO_UNIT.test(rest)) return undefined;
  const unit = currency || rest.toLowerCase().replace(/(?<=\w\w)s$/, "");
  return { value: [value[0] * BigInt(scale), value[1]], unit: UNIT_NAMES.get(unit) ?? unit };
}

function withoutMarkup(answer: string): string {
  return answer
    .replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize("NFKC").replace("⁄", "/")}`)
    .replace(/[０-９．％]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("−", "-")
    .trim()
    .replace(/\.$/, "")
    .replace(/^(\*\*|\$\$?|["`])(.+)\1$|^\\\((.+)\\\)$/, "$2$3")
    .replace(/\\(?:text|mathrm|mbox)\{([^{}]*)\}/g, " $1")
    .replace(/\\[dt]?frac(?:\{(\d+)\}|(\d))(?:\{(\d+)\}|(\d))/, " $1$2/$3$4")
    .replace(/\^\{?\\circ\}?/, "°")
    .replace(/\{(,)\}|\\([$%])|\\[!,]/g, "$1$2")
    .replace(/ ?(?:×|x|\*|\\times|\\cdot) ?10\^\{?(-?\d+)\}?/, "e$1")
    .replace(/\s+/g, " ")
    .trim();
}

function decimalIn(text: string): Ratio | undefined {
  if (text.length > LONGEST) return undefined;
  const ungrouped = GROUPED.test(text) ? text.replace(/[, ']/g, "") : text;
  const match = DECIMAL.exec(DECIMAL_COMMA.test(text) ? text.replace(",", ".") : ungrouped);
  if (!match) return undefined;
  const [, sign, whole, decimals = "", exponent = "0"] = match;
  const power = BigInt(exponent) - BigInt(decimals.length);
  const digits = BigInt(sign! + whole + decimals);
  return power < 0n ? [digits, 10n ** -power] : [digits * 10n ** power, 1n];
}

function fractionIn(text: string): Ratio | undefined {
  const [, sign, whole = "0", top, bottom] = FRACTION.exec(text) ?? [];
  if (!top || !Number(bottom)) return undefined;
  const size = BigInt(whole) * BigInt(bottom!) + BigInt(top);
  return [sign ? -size : size, BigInt(bottom!)];
}

/** A whole number in English words, such as "two thousand forty one". */
function wordsIn(text: string, below = 1e15): number | undefined {
  for (const [name, scale] of SCALES.filter(([, size]) => size < below)) {
    const [head, tail, ...more] = text.split(new RegExp(` ${name}(?: |$)`));
    if (tail === undefined) continue;
    const times = head === "a" ? 1 : wordsIn(head!, Math.min(scale, 1000));
    const rest = tail ? wordsIn(tail, scale) : 0;
    return times && rest !== undefined && more.length === 0 ? times * scale + rest : undefined;
  }
  const [tens = 0, ones = 0, ...more] = text.split(" ").map((word) => WORDS.get(word));
  const isCompound = tens >= 20 && ones > 0 && ones < 10 && more.length === 0;
  return isCompound ? tens + ones : WORDS.get(text);
}
