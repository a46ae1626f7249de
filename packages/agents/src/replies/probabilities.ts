import { sum } from "@credalgraph/core/helpers";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { readStated } from "./claims/stated.ts";
import { POINT, type Stated } from "./claims/tabulate.ts";
import type { Material } from "./material.ts";
import type { Option } from "./options.ts";

/** How far from 1 a stated sum may be, since models round. */
export const SUM_TOLERANCE = 0.02;
const ROUNDING = 1e-9;

/** The distribution that a reply states, in the order of `options`. */
export function readProbabilities(
  reply: string,
  options: readonly Option[],
  material: Material = [],
): Reading<number[]> {
  return readStated(reply, options, material, { wanted: POINT, check: asDistribution });
}

function asDistribution(stated: Stated, options: readonly Option[]): Reading<number[]> {
  const amounts = options.map((_, at) => stated[at] ?? { value: 0, plain: true });
  const percentages = amounts.map(({ value, plain }) => (plain ? value / 100 : value));
  const asWritten = amounts.map(({ value }) => value);
  const values = !sumsToOne(asWritten) && sumsToOne(percentages) ? percentages : asWritten;

  // An omitted option has probability 0 only if the others leave nothing for it.
  const omitted = options.find((_, at) => !stated[at]);
  if (omitted && sum(values) < 1 - ROUNDING) {
    return refuse(`You gave no probability for ${omitted.label}; cover every option.`);
  }
  return checkProbabilities(values, options);
}

/** Checks the axioms, and renormalises a sum within 0.02 of 1. */
export function checkProbabilities(
  values: readonly number[],
  options: readonly Option[],
): Reading<number[]> {
  if (values.length !== options.length) {
    return refuse(`Give one probability for each of the ${options.length} options.`);
  }
  const invalid = values.findIndex((value) => !Number.isFinite(value) || value < 0 || value > 1);
  if (invalid >= 0) {
    return refuse(`The probability of ${options[invalid]!.label} must be a number from 0 to 1.`);
  }
  const total = sum(values);
  if (!sumsToOne(values)) {
    return refuse(`Your probabilities sum to ${Number(total.toFixed(4))}; they must sum to 1.`);
  }
  return accept(values.map((value) => (Math.abs(total - 1) < 1e-12 ? value : value / total)));
}

function sumsToOne(values: readonly number[]): boolean {
  return Math.abs(sum(values) - 1) <= SUM_TOLERANCE + ROUNDING;
}
