import { sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { averageRank, costPerMethod, decompose, meanAndDeviation } from "../index.ts";

describe("decompose", () => {
  test("splits the cross-entropy", () => {
    const parts = { total: 2, firstOrder: 1, secondOrder: 1 };
    expect(decompose([0.5, 0.5, 0], [0.25, 0.25, 0.5])).toEqual(parts);
    expect(decompose([0.5, 0.5], [0.5, 0.5]).secondOrder).toBe(0);
    expect(decompose([0.5, 0.5], [1, 0]).secondOrder).toBe(Number.POSITIVE_INFINITY);
  });

  test("its parts sum to the cross-entropy, computed directly", async () => {
    const weight = fc.integer({ min: 1, max: 1000 });
    const property = fc.property(fc.array(fc.tuple(weight, weight), { minLength: 2 }), (pairs) => {
      const [p, q] = [normalise(pairs.map(([a]) => a)), normalise(pairs.map(([, b]) => b))];
      const crossEntropy = -sum(p.map((each, i) => each * Math.log2(q[i]!)));
      expect(decompose(p, q).total).toBeCloseTo(crossEntropy, 9);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("refuses what is not two distributions over the same answers", () => {
    expect(() => decompose([0.5, 0.5], [0.2, 0.3, 0.5])).toThrow(/same answers/);
    expect(() => decompose([0.5, 0.5], [0.2, 0.2])).toThrow(/sum/);
  });
});

test("meanAndDeviation gives the sample deviation, and none for one value", () => {
  expect(meanAndDeviation([1, 2, 3])).toEqual({ mean: 2, deviation: 1 });
  expect(meanAndDeviation([4])).toEqual({ mean: 4, deviation: null });
  expect(() => meanAndDeviation([])).toThrow(/one or more/);
  expect(() => meanAndDeviation([1, Number.NaN])).toThrow(/finite/);
});

test("averageRank puts the highest first and shares ties", () => {
  const ranks = averageRank({ a: [0.9, 0.7], b: [0.8, 0.7], c: [0.1, 0.8] });
  expect(ranks).toEqual({ a: 1.75, b: 2.25, c: 2 });
  expect(() => averageRank({ a: [1, 2], b: [1] })).toThrow(/one for each/);
});

test("costPerMethod averages over questions, and never passes part of a bill for the whole", () => {
  const usage = (calls: number, cost: number | null) => {
    return { calls, inputTokens: 10 * calls, outputTokens: calls, cost };
  };
  const costs = costPerMethod([
    { method: "a", usage: usage(1, 1) },
    { method: "b", usage: usage(2, 1) },
    { method: "a", usage: usage(3, 2) },
    { method: "b", usage: usage(2, null) },
  ]);
  expect(costs).toEqual({ a: usage(2, 1.5), b: usage(2, null) });
});
