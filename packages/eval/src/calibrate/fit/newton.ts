import { cached, sum } from "@credalgraph/core/helpers";
import { type Design, designOf, type Observation, type Terms } from "./design.ts";
import { curvature, logLoss } from "./log-loss.ts";
import { solve } from "./solve.ts";

/** In nats over all rows. A standard error's step in one parameter costs 0.5. */
const NEGLIGIBLE_GAIN = 1e-3;
const MOST_STEPS = 100;
const SHORTEST_STEP = 1e-6;

/** `at` holds the weights, then the biases. The `loss` includes the ridge penalty. */
type Fit = ReturnType<typeof descend>;

const known = new WeakMap<object, Map<string, Fit>>();

/** Choosing terms, then members, then weights asks for the largest fits again, so each is kept. */
export function fitOnce(
  observations: readonly Observation[],
  terms: Terms,
  ids = observations[0]!.ids,
) {
  const design = designOf(observations, terms, ids);
  const fits = cached(known, observations, () => new Map());
  const key = JSON.stringify([terms, ids]);
  return { design, ...cached(fits, key, () => fit(design)) };
}

/** The parameters of least penalised log loss with no weight below 0, by projected Newton steps. */
export function fit(design: Design): Fit {
  const once = design.rows.map(() => 1);
  return descend(design, once, design.prior, (at) => curvature(design, at));
}

/** The same with row i counted `counts[i]` times. The answer is near, so its Hessian serves. */
export function refit(design: Design, near: Fit, counts: readonly number[]): number[] {
  return descend(design, counts, near.at, () => near.hessian).at;
}

function descend(
  design: Design,
  counts: readonly number[],
  start: number[],
  hessianAt: (at: number[]) => Float64Array[],
) {
  let here = penalised(design, start, counts);
  for (let step = 1; ; step++) {
    const hessian = hessianAt(here.at);
    const direction = newtonDirection(design, here, hessian);
    const gain = -sum(direction.map((move, i) => move * here.gradient[i]!)) / 2;
    const isDone = gain < NEGLIGIBLE_GAIN || step > MOST_STEPS;
    const next = isDone ? undefined : lowerPoint(design, counts, here, direction);
    if (!next) return { at: here.at, loss: here.loss, hessian };
    here = next;
  }
}

type Point = ReturnType<typeof penalised>;

function penalised(design: Design, at: number[], counts: readonly number[]) {
  const { loss, gradient } = logLoss(design, at, counts);
  const offsets = design.prior.map((prior, i) => at[i]! - prior);
  return {
    at,
    loss: loss + sum(offsets.map((offset, i) => design.ridge[i]! * offset ** 2)),
    gradient: gradient.map((slope, i) => slope + 2 * design.ridge[i]! * offsets[i]!),
  };
}

/** A weight at 0 that would go below it stays out of the step. */
function newtonDirection(
  design: Design,
  { at, gradient }: Point,
  hessian: Float64Array[],
): number[] {
  const free = [...at.keys()].filter((i) => i >= design.weights || at[i]! > 0 || gradient[i]! < 0);
  const moves = solve(
    free.map((i) => free.map((j) => hessian[i]![j]! + (i === j ? 2 * design.ridge[i]! : 0))),
    free.map((i) => -gradient[i]!),
  );
  return at.map((_, i) => moves[free.indexOf(i)] ?? 0);
}

/** Halves the step until it gains a fair part of what the slope promises. */
function lowerPoint(design: Design, counts: readonly number[], from: Point, direction: number[]) {
  for (let length = 1; length > SHORTEST_STEP; length /= 2) {
    const moved = from.at.map((value, i) => value + length * direction[i]!);
    const at = moved.map((value, i) => (i < design.weights ? Math.max(0, value) : value));
    const promised = sum(at.map((value, i) => (from.at[i]! - value) * from.gradient[i]!));
    const point = penalised(design, at, counts);
    if (promised > 0 && from.loss - point.loss >= promised / 4) return point;
  }
  return undefined;
}
