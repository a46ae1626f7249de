import { entropy } from "@credalgraph/core";
import { invalidScores, sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";

/** In bits. `total` is the sum of the other two. */
export interface Decomposition {
  /** The cross-entropy. */
  total: number;
  /** The reference's entropy: ambiguity, which no model can reduce. */
  firstOrder: number;
  /** The Kullback–Leibler divergence: the model's ignorance. */
  secondOrder: number;
}

/**
 * Splits a model's uncertainty against the true distribution of answers (the paper's equation 11).
 * The second order is infinite if the model rules out an answer that the reference allows.
 *
 * @example
 * decompose([0.5, 0.5, 0], [0.25, 0.25, 0.5]); // { total: 2, firstOrder: 1, secondOrder: 1 }
 */
export function decompose(
  reference: readonly number[],
  predicted: readonly number[],
): Decomposition {
  // Each call also checks that it was given a distribution.
  const [firstOrder] = [entropy(reference), entropy(predicted)];
  if (reference.length !== predicted.length) {
    throw invalidScores(
      `The reference has ${reference.length} probabilities and the prediction ${predicted.length}. Give both over the same answers.`,
    );
  }
  const q = normalise([...predicted]);
  const terms = normalise([...reference]).map((p, i) => (p > 0 ? p * Math.log2(p / q[i]!) : 0));
  const secondOrder = Math.max(0, sum(terms));
  return { total: firstOrder + secondOrder, firstOrder, secondOrder };
}
