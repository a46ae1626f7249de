// Each reads a flag's text, and is given the value so far if the flag may be repeated.
import { isProbability } from "@credalgraph/core/helpers";
import { InvalidArgumentError } from "commander";

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Gathers values from commas too. */
export function listOf<T>(read: (text: string) => T) {
  return (text: string, earlier: T[] = []) => [...earlier, ...text.split(",").map((v) => read(v))];
}

function number(wanted: string, holds: (value: number) => boolean) {
  return (text: string): number => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isFinite(value) && holds(value)) return value;
    throw new InvalidArgumentError(`Give ${wanted}.`);
  };
}

const isWhole = (x: number) => Number.isSafeInteger(x) && x >= 0;

export const proportion = number("a number from 0 to 1, such as 0.25", isProbability);
export const amount = number("a number above 0, such as 2.5", (x) => x > 0);
export const tolerance = number("a number, 0 or more, such as 1", (x) => x >= 0);
export const level = number("a level, such as 4", () => true);
export const wholeNumber = number("a whole number, 0 or more", isWhole);
export const count = number("a whole number, 1 or more", (x) => isWhole(x) && x >= 1);
export const port = number("a whole number from 0 to 65535", (x) => isWhole(x) && x <= 65_535);

export function scaleEnds(text: string): [number, number] {
  const [, lowest, highest] = /^(-?\d+)[-,](-?\d+)$/.exec(text.replaceAll(" ", "")) ?? [];
  if (highest !== undefined) return [Number(lowest), Number(highest)];
  throw new InvalidArgumentError("Give the lowest and the highest level, such as 1-5.");
}

/** Gathers NAME=VALUE. A name that is repeated has several values. */
function pairs(form: RegExp, wanted: string, spell = (name: string) => name) {
  return (text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> => {
    const [, given, value = ""] = form.exec(text) ?? [];
    if (!given) throw new InvalidArgumentError(`Give ${wanted}.`);
    const name = spell(given);
    return {
      ...earlier,
      [name]: Object.hasOwn(earlier, name) ? [...earlier[name]!, value] : [value],
    };
  };
}

export const listKey = pairs(/^([^=]+)=(.+)$/, "LIST=FIELD, such as lines=sku");
export const column = pairs(/^([^=]+)=(.*)$/s, "FIELD=HEADER, such as question=Body", (field) =>
  field
    .trim()
    .toLowerCase()
    .replace(/^pass-?at$/, "passAt"),
);

/** By answer. Null stands for a bare number. */
type ErrorLimits = Map<string | null, number>;

/** Reads E or ANSWER=E. The last "=" divides them, since an answer may hold one. */
export function errorLimit(text: string, earlier: ErrorLimits = new Map()): ErrorLimits {
  const divide = text.lastIndexOf("=");
  const answer = divide < 0 ? null : text.slice(0, divide);
  if (answer === "") throw new InvalidArgumentError("Give E or ANSWER=E, such as refund=0.02.");
  if (answer !== null && earlier.has(answer)) {
    throw new InvalidArgumentError("That answer already has a limit. Give each one once.");
  }
  return new Map(earlier).set(answer, proportion(text.slice(divide + 1)));
}
