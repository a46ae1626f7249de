import { LIMITS } from "@credalgraph/core/helpers";
import type { Design } from "./design.ts";

type Row = Design["rows"][number];

/** The pool's probabilities for the current row. It is reused, because these loops are the fit's whole cost. */
const chances = new Float64Array(LIMITS.candidates + 1);

/** The pool's log loss, summed over rows that count `counts[i]` times each, and its gradient. */
export function logLoss(design: Design, at: readonly number[], counts: readonly number[]) {
  const { weights, rows } = design;
  const gradient = new Float64Array(at.length);
  let loss = 0;
  for (let i = 0; i < rows.length; i++) {
    if (counts[i] === 0) continue;
    loss += counts[i]! * predict(rows[i]!, weights, at);
    addGradient(gradient, rows[i]!, weights, counts[i]!);
  }
  return { loss, gradient };
}

/** A function of its own, since V8 can fall back on slow code for good when these loops are nested. */
function addGradient(gradient: Float64Array, row: Row, weights: number, count: number): void {
  const { logs, biasAt, target } = row;
  for (let k = 0; k < biasAt.length; k++) {
    const excess = count * (chances[k]! - target[k]!);
    for (let m = 0; m < weights; m++) gradient[m]! += excess * logs[k * weights + m]!;
    if (biasAt[k]! >= 0) gradient[biasAt[k]!]! += excess;
  }
}

/** The lower triangle of the loss's Hessian: over rows, the features' covariance under the pool. */
export function curvature(design: Design, at: readonly number[]): Float64Array[] {
  const { weights, rows } = design;
  const parameters = at.length;
  const hessian = Array.from({ length: parameters }, () => new Float64Array(parameters));
  const [expected, centred] = [new Float64Array(weights), new Float64Array(weights)];
  for (const row of rows) {
    const { logs, biasAt } = row;
    predict(row, weights, at);
    expected.fill(0);
    for (let k = 0; k < biasAt.length; k++) {
      for (let m = 0; m < weights; m++) expected[m]! += chances[k]! * logs[k * weights + m]!;
    }
    for (let k = 0; k < biasAt.length; k++) {
      const [chance, bias] = [chances[k]!, biasAt[k]!];
      for (let m = 0; m < weights; m++) {
        centred[m] = logs[k * weights + m]! - expected[m]!;
        const line = hessian[m]!;
        const weighted = chance * centred[m]!;
        for (let other = 0; other <= m; other++) line[other]! += weighted * centred[other]!;
      }
      if (bias < 0) continue;
      const line = hessian[bias]!;
      line[bias]! += chance;
      for (let m = 0; m < weights; m++) line[m]! += chance * centred[m]!;
      for (let j = 0; j < biasAt.length; j++) {
        if (biasAt[j]! >= 0 && biasAt[j]! <= bias) line[biasAt[j]!]! -= chance * chances[j]!;
      }
    }
  }
  return hessian;
}

/** The pool's probabilities for each row. */
export function predictions({ weights, rows }: Design, at: readonly number[]): number[][] {
  return rows.map((row) => {
    predict(row, weights, at);
    return row.biasAt.map((_, k) => chances[k]!);
  });
}

/** Fills `chances`, and returns the row's loss. */
function predict({ logs, biasAt, target }: Row, weights: number, at: readonly number[]): number {
  let top = Number.NEGATIVE_INFINITY;
  for (let k = 0; k < biasAt.length; k++) {
    let score = biasAt[k]! < 0 ? 0 : at[biasAt[k]!]!;
    for (let m = 0; m < weights; m++) score += at[m]! * logs[k * weights + m]!;
    chances[k] = score;
    if (score > top) top = score;
  }
  let [behind, total] = [0, 0];
  for (let k = 0; k < biasAt.length; k++) {
    behind += target[k]! * (top - chances[k]!);
    chances[k] = Math.exp(chances[k]! - top);
    total += chances[k]!;
  }
  for (let k = 0; k < biasAt.length; k++) chances[k]! /= total;
  return behind + Math.log(total);
}
