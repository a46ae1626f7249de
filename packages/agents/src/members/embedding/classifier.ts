// Nearest centroid, by cosine distance. Only ratios of distances count, so that no setting depends
// on the model: one puts unrelated texts 0.9 apart, and another 0.2.
import { mean, quantile, smallest } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";

/** Of length 1. */
export type Vector = Float32Array;

export interface Label {
  /** Of its name or description. */
  text: Vector;
  examples: readonly Vector[];
}

/** A label that is 5% further away than another is half as likely. */
const SHARPNESS = 14;
/** None-of-these starts where this share of the examples lie nearer to their labels. */
const COVERED = 0.98;
/** Examples that are near copies say nothing of how far a real message strays. */
const LEAST_SHARE_OF_SPACING = 0.25;
/** Below this, a distance is rounding error. */
const LEAST_DISTANCE = 1e-6;

/**
 * Gives a message's probability for each label. `offList` adds none-of-these as the last, and holds
 * its examples, if any.
 */
export function classifier(
  labels: readonly Label[],
  offList: readonly Vector[] | null,
): (message: Vector) => number[] {
  const totals = labels.map(({ text, examples }) => examples.reduce((a, b) => plus(a, b), text));
  const centres = totals.map(unit);
  const reaches = offList && reachOfEach(labels, totals, centres);
  return (message) => {
    const distances = centres.map((centre) => distance(message, centre));
    if (reaches) {
      const reach = reaches[distances.indexOf(smallest(distances))]!;
      // What is off the list has no centre, so its nearest example counts.
      distances.push(offList.reduce((d, each) => Math.min(d, distance(message, each)), reach));
    }
    const nearest = smallest(distances);
    return normalise(distances.map((d) => (nearest / d) ** SHARPNESS));
  };
}

/**
 * How far from each label a message may lie: as far as examples do from the rest of their label or,
 * with no examples, as far as the labels lie from each other.
 */
function reachOfEach(labels: readonly Label[], totals: Vector[], centres: Vector[]): number[] {
  const pairs = centres.flatMap((a, i) => centres.slice(0, i).map((b) => distance(a, b)));
  const spacing = pairs.length > 0 ? mean(pairs) : 0;
  const leftOut = labels.flatMap(({ examples }, i) =>
    examples.map((each) => distance(each, unit(plus(totals[i]!, each, -1)))),
  );
  const usual = Math.max(quantile(leftOut, COVERED), LEAST_SHARE_OF_SPACING * spacing);
  return labels.map(({ examples }) => (examples.length > 0 ? usual : spacing));
}

function distance(a: Vector, b: Vector): number {
  return Math.max(LEAST_DISTANCE, 1 - dot(a, b));
}

export function unit(values: ArrayLike<number>): Vector {
  const vector = new Float32Array(values);
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i]! /= length;
  return vector;
}

/** A loop, since `map` on thousands of examples would slow every start. */
function plus(a: Vector, b: Vector, times = 1): Vector {
  const result = a.slice();
  for (let i = 0; i < a.length; i++) result[i]! += times * b[i]!;
  return result;
}

function dot(a: Vector, b: Vector): number {
  let product = 0;
  for (let i = 0; i < a.length; i++) product += a[i]! * b[i]!;
  return product;
}
