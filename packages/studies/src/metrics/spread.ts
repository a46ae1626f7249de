import { invalidScores, mean, quote, sum } from "@credalgraph/core/helpers";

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
  throw invalidScores(`${subject} must be a list of one or more finite numbers.`);
}

/**
 * Each method's mean rank over several benchmarks, as in the paper's table 1. The highest figure
 * ranks 1, and equal figures share their ranks.
 *
 * @example
 * averageRank({ a: [0.9, 0.7], b: [0.8, 0.7] }); // { a: 1.25, b: 1.75 }
 */
export function averageRank<Method extends string>(
  results: Readonly<Record<Method, readonly number[]>>,
): Record<Method, number> {
  const entries = Object.entries<readonly number[]>(results);
  for (const [method, figures] of entries) {
    checkFigures(figures, `The figures of ${quote(method)}`);
    if (figures.length === entries[0]![1].length) continue;
    const pair = `${quote(entries[0]![0])} and ${quote(method)}`;
    const message = `${pair} differ in their number of figures. Give each method one for each benchmark.`;
    throw invalidScores(message);
  }
  const rankOf = (figure: number, column: number) => {
    const better = entries.filter(([, others]) => others[column]! > figure).length;
    const equal = entries.filter(([, others]) => others[column] === figure).length;
    return better + (equal + 1) / 2;
  };
  return Object.fromEntries(
    entries.map(([method, figures]) => [method, mean(figures.map(rankOf))]),
  ) as Record<Method, number>;
}
