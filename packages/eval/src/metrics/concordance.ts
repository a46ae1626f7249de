import { invalidScores, oneClass, quote } from "@credalgraph/core/helpers";
import { areaUnderRoc, tiedGroups } from "./risk-coverage.ts";

/**
 * The area under the ROC curve: the chance that a positive outscores a negative, a tie counting
 * half. 0.5 is a coin's. O(n log n).
 *
 * @example
 * auroc([0.1, 0.4, 0.4, 0.8], [false, false, true, true]); // 0.875
 */
export function auroc(scores: readonly number[], labels: readonly (boolean | number)[]): number {
  checkNumbers(scores, "scores");
  checkLengths(scores, labels, "labels");
  const odd = labels.findIndex((label) => ![true, false, 1, 0].includes(label));
  if (odd >= 0) {
    throw invalidScores(
      `Label ${odd + 1} is ${quote(labels[odd])}. Give true or false, or 1 or 0.`,
    );
  }
  const isNegative = labels.map((label) => 1 - Number(label));
  const area = areaUnderRoc(scores, isNegative);
  if (area !== null) return area;
  const missing = isNegative.includes(0) ? "negative" : "positive";
  throw oneClass(
    `AUROC needs both classes, and none of these ${labels.length} labels is ${missing}. Use more rows.`,
  );
}

/**
 * The concordance index: of the pairs whose `truth` differs, the share that `scores` puts in the
 * same order, a tie counting half. O(n log n).
 *
 * @example
 * concordance([1, 3, 2], [10, 20, 30]); // 2 / 3
 */
export function concordance(scores: readonly number[], truth: readonly number[]): number {
  checkNumbers(scores, "scores");
  checkLengths(scores, truth, "true values");
  checkNumbers(truth, "true values");
  if (truth.some((value) => value !== truth[0])) return shareInOrder(scores, truth);
  throw oneClass(
    `Concordance needs true values that differ, and none of these ${truth.length} does. Use more rows.`,
  );
}

/** Walks down the truth, and counts the scores already passed in a Fenwick tree over their ranks. */
function shareInOrder(scores: readonly number[], truth: readonly number[]): number {
  const ranks = new Uint32Array(scores.length);
  for (const [rank, group] of tiedGroups(scores).entries()) {
    for (const index of group) ranks[index] = rank + 1;
  }
  const tree = new Uint32Array(scores.length + 1);
  const passedUpTo = (rank: number) => {
    let count = 0;
    for (let node = rank; node > 0; node -= node & -node) count += tree[node]!;
    return count;
  };
  let [inOrder, pairs, passed] = [0, 0, 0];
  for (const group of tiedGroups(truth)) {
    for (const index of group) {
      inOrder += (passedUpTo(ranks[index]! - 1) + passedUpTo(ranks[index]!)) / 2;
    }
    for (const index of group) {
      for (let node = ranks[index]!; node < tree.length; node += node & -node) tree[node]!++;
    }
    pairs += passed * group.length;
    passed += group.length;
  }
  return inOrder / pairs;
}

function checkNumbers(values: readonly number[], name: string): void {
  if (!Array.isArray(values)) throw invalidScores(`Give the ${name} as a list of numbers.`);
  const odd = values.findIndex((value) => typeof value !== "number" || Number.isNaN(value));
  if (odd < 0) return;
  throw invalidScores(`Of the ${name}, value ${odd + 1} is ${quote(values[odd])}. Give a number.`);
}

function checkLengths(scores: readonly number[], others: readonly unknown[], name: string): void {
  if (Array.isArray(others) && others.length === scores.length) return;
  const count = Array.isArray(others) ? others.length : "no list of";
  throw invalidScores(`There are ${scores.length} scores and ${count} ${name}. Give one for each.`);
}
