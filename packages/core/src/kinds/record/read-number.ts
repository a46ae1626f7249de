// A number as a field holds it: its value, and then its currency or % if it has one.
import { quantityOf } from "../../text/number.ts";
import { accept, type Reading, refuse } from "../../text/reading.ts";
import type { Field } from "./field.ts";

type DecimalMark = "point" | "comma";

const FIGURES = /[.,]?\d(?:[\d.,' ]*\d)?/;
/** 1.500 and 1,500 are each one and a half in some countries, and fifteen hundred in others. */
const EITHER_WAY = /^(?:[1-9]\d{0,2}\.|[1-9]\d*,)\d{3}$/;
const SIGNS: Record<string, string> = { USD: "$", EUR: "€", GBP: "£" };

/** The decimal mark that a number must have been written with, if it shows one. */
export function decimalMarkIn(text: string, isWhole = false): DecimalMark | undefined {
  const figures = FIGURES.exec(text)?.[0] ?? "";
  const [last, before] = figures.match(/[.,]/g)?.reverse() ?? [];
  const isOpen = EITHER_WAY.test(figures);
  if (!last || (isOpen && (!isWhole || figures.endsWith("000")))) return undefined;
  // A mark divides the thousands if it stands twice, or if a whole number has it, as 1.200 does.
  const dividesThousands = last === before || isOpen;
  const mark = (last === ".") === dividesThousands ? "comma" : "point";
  return quantityWith(mark, text) && mark;
}

/** `column` holds what the other cells show. A problem is what to give instead. */
export function readNumber(
  field: Field,
  text: string,
  column?: ReadonlySet<string>,
): Reading<string> {
  const figures = FIGURES.exec(text)?.[0] ?? "";
  const mark = EITHER_WAY.test(figures)
    ? (markOf(column) ?? (needsPoint(field, text, column) ? "point" : undefined))
    : (decimalMarkIn(text) ?? "point");
  if (!mark) {
    const [whole, decimal] = ["", "."].map((each) => figures.replace(/[.,]/, each));
    return refuse(`${whole} or ${decimal}0, since it could be either`);
  }
  const quantity = quantityWith(mark, text);
  const unit = SIGNS[quantity?.unit ?? ""] ?? quantity?.unit ?? "";
  // Any other unit is refused, since a field has no place for it.
  const isPlain = quantity && /^[\p{Sc}%]?$/u.test(unit) && quantity.doubt !== "fraction";
  // Past this, two different numbers would round to one, and so seem to agree.
  const most = /e/i.test(text) ? Number.MAX_VALUE : Number.MAX_SAFE_INTEGER;
  if (isPlain && Math.abs(quantity.value) <= most)
    return accept(`${quantity.value} ${unit}`.trim());
  return refuse("a plain number, such as 1234.5");
}

function markOf(column?: ReadonlySet<string>): DecimalMark | undefined {
  const marks = (["point", "comma"] as const).filter((mark) => column?.has(mark));
  return marks.length === 1 ? marks[0] : undefined;
}

/** Whether more than its digits says that 1,500 is fifteen hundred, or 1.125 and 6.022e23 decimals. */
function needsPoint({ schema }: Field, text: string, column?: ReadonlySet<string>): boolean {
  const isWhole = schema.type === "integer";
  if (/\d\.\d{3}(?:e[-+]?\d| ?[×x*] ?10)/i.test(text)) return true;
  if (text.includes(",")) return isWhole || (/^-?[$£¥₹]/.test(text) && !column?.has("comma"));
  // This is how JSON writes a decimal. With a last zero or a currency, it was copied from a document.
  return !column && !isWhole && /^[-+]?[\d.]+[1-9] ?%?$/.test(text);
}

function quantityWith(mark: DecimalMark, text: string) {
  const swap = (each: string) => (each === "." ? "," : ".");
  const quantity = quantityOf(mark === "point" ? text : text.replace(/[.,]/g, swap));
  return quantity?.doubt === "comma" ? undefined : quantity;
}
