/** Comparisons allow this much, so that 0.9 − 0.6 counts as 0.3. */
export const TOLERANCE = 1e-9;

export function exceeds(a: number, b: number): boolean {
  return a > b + TOLERANCE;
}

export function isProbability(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= 1;
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Folds each column of a table into one number. */
export function byColumn(
  rows: readonly (readonly number[])[],
  fold: (column: number[]) => number,
): number[] {
  return rows[0]!.map((_, column) => fold(rows.map((row) => row[column]!)));
}

export function largest(values: readonly number[]): number {
  return Math.max(...values);
}

export function smallest(values: readonly number[]): number {
  return Math.min(...values);
}

/** The point in [low, high] at which a test turns from true to false. */
export function bisect(low: number, high: number, isBelow: (x: number) => boolean): number {
  for (let step = 0; step < 52; step++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** Interpolates between the two nearest values. 0 if there are none. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const [below = 0, above = 0] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}
