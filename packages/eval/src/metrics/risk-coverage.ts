import { sum } from "@credalgraph/core/helpers";

/** The indexes of the values, highest value first, with equal values in one group. */
export function tiedGroups(values: readonly number[]): number[][] {
  const order = values.map((_, index) => index);
  // Two infinities differ by NaN.
  order.sort((a, b) => values[b]! - values[a]! || 0);
  const groups: number[][] = [];
  for (const index of order) {
    const last = groups.at(-1);
    if (last && values[last[0]!] === values[index]) last.push(index);
    else groups.push([index]);
  }
  return groups;
}

/**
 * Surest first. No order is favoured among rows of equal confidence, so they share their mean error.
 * `wrong` is from 0 to 1, since a pick among tied answers is only partly wrong.
 */
function stepsOf(confidence: readonly number[], wrong: readonly number[]) {
  return tiedGroups(confidence).map((group) => ({
    rows: group.length,
    errors: sum(group.map((row) => wrong[row]!)),
  }));
}

/** The error rate of the surest row, of the surest two, and so on. Their mean is the AURC. */
export function risks(confidence: readonly number[], wrong: readonly number[]): number[] {
  const rates: number[] = [];
  let before = 0;
  for (const { rows, errors } of stepsOf(confidence, wrong)) {
    for (let taken = 1; taken <= rows; taken++) {
      rates.push((before + (errors * taken) / rows) / (rates.length + 1));
    }
    before += errors;
  }
  return rates;
}

/** AUROC of confidence for telling right from wrong. Null unless there are both. */
export function areaUnderRoc(confidence: readonly number[], wrong: readonly number[]) {
  let [hits, misses, inOrder] = [0, 0, 0];
  for (const { rows, errors } of stepsOf(confidence, wrong)) {
    inOrder += errors * (hits + (rows - errors) / 2);
    hits += rows - errors;
    misses += errors;
  }
  return hits > 0 && misses > 0 ? inOrder / (hits * misses) : null;
}
