import { InputError, mean, sum } from "@credalgraph/core/internal";

export interface Spread {
  mean: number;
  /** The sample standard deviation. Null for one value, which shows no spread. */
  deviation: number | null;
}

/**
 * Sums up a figure over its repeats.
 *
 * @example
 * meanAndDeviation([1, 2, 3]); // { mean: 2, deviation: 1 }
 */
export function meanAndDeviation(values: readonly number[]): Spread {
  checkFigures(values, "The repeats");
  const centre = mean(values);
  const squares = sum(values.map((value) => (value - centre) ** 2));
  const deviation = values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : null;
  return { mean: centre, deviation };
}

export function checkFigures(values: readonly number[], subject: string): void {
  if (Array.isArray(values) && values.length > 0 && values.every(Number.isFinite)) return;
  throw new InputError(
    "invalid-scores",
    `${subject} must be a list of one or more finite numbers.`,
  );
}
