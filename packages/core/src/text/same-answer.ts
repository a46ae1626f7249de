import { mathsOf } from "./maths.ts";
import { quantityOf, sameQuantity } from "./number.ts";
import { proseOf, sameProse } from "./prose.ts";
import { unwrapped } from "./wrapping.ts";

/** No longer answer is read as maths. */
const LONGEST_FORMULA = 1000;

/**
 * Whether two answers differ only in how they are written. Quotes, Markdown and a closing full stop
 * never count. Past those, numbers are the same by value, prose regardless of case and a leading
 * article, and maths regardless of spacing and LaTeX. Code, and anything else, must match exactly.
 * It leaves apart what it doubts, since merging two different answers would hide a disagreement.
 *
 * @example
 * sameAnswer("The Pacific Ocean.", "pacific ocean"); // true
 * sameAnswer("$1,000.50", "$1000.5"); // true
 * sameAnswer("\\frac{\\pi}{2}", "π / 2"); // true
 * sameAnswer("f(x)", "F(x)"); // false
 * sameAnswer("5 mW", "5 MW"); // false
 */
export function sameAnswer(a: string, b: string): boolean {
  if (a === b) return true;
  const texts = [unwrapped(a), unwrapped(b)] as const;
  if (texts[0] === texts[1]) return true;
  const isShort = texts.every(({ length }) => length <= LONGEST_FORMULA);
  const bothAs = <T>(read: (text: string) => T | undefined, same: (x: T, y: T) => boolean) => {
    const first = read(texts[0]);
    const second = first === undefined ? undefined : read(texts[1]);
    return second !== undefined && same(first!, second);
  };
  const isCode = a.includes("`") || b.includes("`");
  return (
    bothAs(quantityOf, sameQuantity) ||
    bothAs(proseOf, (x, y) => x === y || (!isCode && sameProse(x, y))) ||
    (isShort && bothAs(mathsOf, (x, y) => x === y))
  );
}
