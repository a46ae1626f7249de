import { accept, excerpt, type Reading, refuse } from "@credalgraph/core/text";
import type { Option, OptionIndex } from "../options.ts";
import { type Amount, type Bound, parseAmount } from "../syntax/numbers.ts";
import type { Claim } from "./claim.ts";

/** A reply's numbers, by option and then by bound. What it left out is undefined. */
export type Stated = (Amount | undefined)[];

/** The numbers wanted for each option: two bounds, or one point value, which has no bound. */
export type Wanted = readonly (Bound | undefined)[];
export const POINT: Wanted = [undefined];

/** Puts each claim of a statement in its place, and refuses one that has none or is not a number. */
export function tabulate(claims: Claim[], offer: OptionIndex, wanted: Wanted): Reading<Stated> {
  if (mixesLabelsAndTexts(claims, offer))
    return refuse("Your keys mix labels and texts; use the labels alone.");
  const stated: Stated = [];
  const misshapen: number[] = [];
  for (const { name, text, bound } of claims) {
    const option = offer.find(name);
    const amount = parseAmount(text);
    if (option === "unclear")
      return refuse(`${excerpt(name)} points at two options; use the labels alone as keys.`);
    if (option === undefined) {
      if (!amount || amount.value === 0) continue;
      return refuse(`${excerpt(name)} is not one of the options; use only the labels given.`);
    }
    const label = offer.labels[option];
    if (!amount) return refuse(`The value for ${label} is not a number; use decimals from 0 to 1.`);
    if (!wanted.includes(bound)) {
      misshapen.push(option);
      continue;
    }
    const at = option * wanted.length + wanted.indexOf(bound);
    if (stated[at] && !same(amount, stated[at]))
      return refuse(`You gave ${label} two different values; give each option once.`);
    stated[at] = amount;
  }
  const lacking = misshapen.find((option) => !stated[option * wanted.length]);
  if (lacking === undefined) return accept(stated);
  const shape = wanted === POINT ? "one number, not a range" : "a lower and an upper bound";
  return refuse(`Give ${offer.labels[lacking]}, like every option, ${shape}.`);
}

export function restates(part: Stated, whole: Stated): boolean {
  return part.every((amount, at) => !amount || same(amount, whole[at]));
}

function same(a: Amount, b: Amount | undefined): boolean {
  return b !== undefined && Math.abs(a.value - b.value) < 1e-12;
}

/** Where candidates are letters, a key is a label, unless other keys show that texts were meant. */
function mixesLabelsAndTexts(claims: Claim[], { options, labels }: OptionIndex): boolean {
  const names = new Set(claims.map(({ name }) => name));
  const byText = options.filter(({ label, text }) => names.has(text) && text !== label);
  const isLabelToo = ({ text }: Option) => labels.includes(text);
  return byText.some((option) => !isLabelToo(option)) && byText.some(isLabelToo);
}
