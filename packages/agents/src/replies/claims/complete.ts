import { accept, type Reading, refuse } from "@credalgraph/core/text";
import type { Material } from "../material.ts";
import type { Option } from "../options.ts";
import type { Amount } from "../syntax/numbers.ts";
import { readStated, type Shape } from "./stated.ts";
import type { Stated, Wanted } from "./tabulate.ts";
import { POINT } from "./tabulate.ts";

/** Every wanted number for every option, each in [0, 1]: for shapes where no sum can fill a gap. */
function complete(wanted: Wanted): Shape<number[]> {
  return { wanted, check: (stated, options) => inFull(stated, options, wanted) };
}

function inFull(stated: Stated, options: readonly Option[], wanted: Wanted): Reading<number[]> {
  const divisor = arePercentages(stated.filter((amount) => amount !== undefined)) ? 100 : 1;
  const values: number[] = [];
  for (const { label } of options) {
    for (const bound of wanted) {
      const amount = stated[values.length];
      const what = `${bound ? `${bound} bound` : "value"} for ${label}`;
      if (!amount) return refuse(`You gave no ${what}; cover every option.`);
      const value = amount.plain ? amount.value / divisor : amount.value;
      if (!(value >= 0 && value <= 1)) return refuse(`The ${what} must be a decimal from 0 to 1.`);
      values.push(value);
    }
  }
  return accept(values);
}

/** Only if one number is too large for marks out of ten, and none could be a probability. */
function arePercentages(amounts: Amount[]): boolean {
  const plain = amounts.filter(({ plain }) => plain).map(({ value }) => value);
  return plain.some((value) => value > 10) && plain.every((value) => value === 0 || value > 1);
}

/** Two bounds in [0, 1] for every option, as stated: their order and their sums are not checked. */
export function readIntervals(
  reply: string,
  options: readonly Option[],
  material: Material = [],
): Reading<{ lower: number[]; upper: number[] }> {
  const bounds = readStated(reply, options, material, complete(["lower", "upper"]));
  if (!bounds.ok) return bounds;
  return accept({
    lower: bounds.value.filter((_, at) => at % 2 === 0),
    upper: bounds.value.filter((_, at) => at % 2 === 1),
  });
}

/** A possibility score in [0, 1] for every option, unnormalised. They may all be zero. */
export function readScores(
  reply: string,
  options: readonly Option[],
  material: Material = [],
): Reading<number[]> {
  return readStated(reply, options, material, complete(POINT));
}
