import { sum } from "@credalgraph/core/helpers";

/** Rows of equal confidence. No order among them is favoured, so they share their mean error. */
export interface Step {
  rows: number;
  errors: number;
}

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

/** Surest first. `wrong` is from 0 to 1, since a pick among tied answers is only partly wrong. */
export function stepsOf(confidence: readonly number[], wrong: readonly number[]): Step[] {
  return tiedGroups(confidence).map((group) => ({
    rows: group.length,
    errors: sum(group.map((row) => wrong[row]!)),
  }));
}

/** The error rate of the surest row, of the surest two, and so on. Their mean is the AURC. */
export function risks(steps: readonly Step[]): number[] {
  const rates: number[] = [];
  let before = 0;
  for (const { rows, errors } of steps) {
    for (let taken = 1; taken <= rows; taken++) {
      rates.push((before + (errors * taken) / rows) / (rates.length + 1));
    }
    before += errors;
  }
  return rates;
}

/** AUROC of confidence for telling right from wrong. Null unless there are both. */
export function areaUnderRoc(steps: readonly Step[]): number | null {
  let [right, wrong, inOrder] = [0, 0, 0];
  for (const { rows, errors } of steps) {
    inOrder += errors * (right + (rows - errors) / 2);
    right += rows - errors;
    wrong += errors;
  }
  return right > 0 && wrong > 0 ? inOrder / (right * wrong) : null;
}
