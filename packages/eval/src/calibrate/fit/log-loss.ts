import { LIMITS } from "@credalgraph/core/internal";
import type { Design } from "./design.ts";

type Row = Design["rows"][number];

/** The pool's probabilities for the current row. It is reused, because these loops are the fit's whole cost. */
const chances = new Float64Array(LIMITS.candidates);

/** The pool's log loss, summed over rows that count `counts[i]` times each, and its gradient. */
export function logLoss(design: Design, at: readonly number[], counts: readonly number[]) {
  const { members, rows } = design;
  const gradient = new Array<number>(design.parameters).fill(0);
  let loss = 0;
  for (let i = 0; i < rows.length; i++) {
    const count = counts[i]!;
    if (count === 0) continue;
    const { logs, biasAt, truth } = rows[i]!;
    loss += count * predict(rows[i]!, members, at);
    for (let k = 0; k < biasAt.length; k++) {
      const excess = count * (chances[k]! - Number(k === truth));
      for (let m = 0; m < members; m++) gradient[m]! += excess * logs[k * members + m]!;
      if (biasAt[k]! >= 0) gradient[biasAt[k]!]! += excess;
    }
  }
  return { loss, gradient };
}

/** The lower triangle of the loss's Hessian: over rows, the features' covariance under the pool. */
export function curvature(design: Design, at: readonly number[]): number[][] {
  const { members, parameters, rows } = design;
  const hessian = Array.from({ length: parameters }, () => new Array<number>(parameters).fill(0));
  const [expected, centred] = [new Float64Array(members), new Float64Array(members)];
  for (const row of rows) {
    const { logs, biasAt } = row;
    predict(row, members, at);
    expected.fill(0);
    for (let k = 0; k < biasAt.length; k++) {
      for (let m = 0; m < members; m++) expected[m]! += chances[k]! * logs[k * members + m]!;
    }
    for (let k = 0; k < biasAt.length; k++) {
      const [chance, bias] = [chances[k]!, biasAt[k]!];
      for (let m = 0; m < members; m++) {
        centred[m] = logs[k * members + m]! - expected[m]!;
        const line = hessian[m]!;
        for (let other = 0; other <= m; other++) {
          line[other]! += chance * centred[m]! * centred[other]!;
        }
      }
      if (bias < 0) continue;
      const line = hessian[bias]!;
      line[bias]! += chance;
      for (let m = 0; m < members; m++) line[m]! += chance * centred[m]!;
      for (let j = 0; j < biasAt.length; j++) {
        if (biasAt[j]! >= 0 && biasAt[j]! <= bias) line[biasAt[j]!]! -= chance * chances[j]!;
      }
    }
  }
  return hessian;
}

/** Fills `chances`, and returns the row's loss. */
function predict({ logs, biasAt, truth }: Row, members: number, at: readonly number[]): number {
  let top = Number.NEGATIVE_INFINITY;
  for (let k = 0; k < biasAt.length; k++) {
    let score = biasAt[k]! < 0 ? 0 : at[biasAt[k]!]!;
    for (let m = 0; m < members; m++) score += at[m]! * logs[k * members + m]!;
    chances[k] = score;
    if (score > top) top = score;
  }
  const behind = top - chances[truth]!;
  let total = 0;
  for (let k = 0; k < biasAt.length; k++) {
    chances[k] = Math.exp(chances[k]! - top);
    total += chances[k]!;
  }
  for (let k = 0; k < biasAt.length; k++) chances[k]! /= total;
  return behind + Math.log(total);
}
