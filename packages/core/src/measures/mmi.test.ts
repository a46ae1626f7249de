import * as fc from "fast-check";
import { expect, test } from "vitest";
import { names, poll } from "../../test/arbitraries.ts";
import { aggregate, eventBounds, mmi, mmiUpperBound } from "../index.ts";
import { sum } from "../numbers.ts";
import { seededRandom } from "../random.ts";
import { combine } from "../reports/combine.ts";
import { evenSplit } from "./even-split.ts";

const subsets = (items) =>
  Array.from({ length: 2 ** items.length }, (_, mask) => items.filter((_, i) => (mask >> i) & 1));

test("MMI is the widest of all events, and within the paper's bound", async () => {
  await fc.assert(
    fc.property(poll, fc.integer({ min: 1, max: 5 }), ({ candidates, members }, count) => {
      const belief = combine({ candidates }, members.slice(0, count));
      const events = subsets(candidates).map((event) => eventBounds(belief, event));
      expect(mmi(belief)).toBeCloseTo(Math.max(...events.map((e) => e.upper - e.lower)), 8);
      expect(mmi(belief)).toBeLessThanOrEqual(mmiUpperBound(belief) + 1e-9);
    }),
  );
});

test("one more member never lowers MMI", async () => {
  await fc.assert(
    fc.property(poll, ({ candidates, members }) => {
      const fewer = aggregate({ candidates, members: members.slice(1) });
      expect(aggregate({ candidates, members }).mmi).toBeGreaterThanOrEqual(fewer.mmi - 1e-9);
    }),
  );
});

test.each([100, 1e6, Math.PI * 1e9])("the even split is exact on a grid of 1/%d", async (steps) => {
  const weights = fc.array(fc.nat(Math.floor(steps / 4)), { maxLength: 9 });
  await fc.assert(
    fc.property(weights, (whole) => {
      const best = Math.max(...subsets(whole).map((a) => Math.min(sum(a), sum(whole) - sum(a))));
      const widths = whole.map((weight) => weight / steps);
      expect(evenSplit(widths, 2)).toEqual({ value: expect.closeTo(best / steps, 8), exact: true });
    }),
  );
});

test("past both exact methods, the split is a tight upper bound and says so", () => {
  const width = Math.PI / 200;
  const { value, exact } = evenSplit(Array(41).fill(width), 1);
  expect(exact).toBe(false);
  expect(value).toBeGreaterThanOrEqual(20 * width);
  expect(value).toBeLessThan(20 * width + 41e-6);
});

test("a thousand intervals need no enumeration", () => {
  const random = seededRandom(1);
  const upper = names(1000).map(() => 0.001 + random() / 1000);
  const lower = upper.map(() => 0.0005);
  const belief = { kind: "intervals", candidates: names(1000), lower, upper };
  expect(mmi(belief)).toBeCloseTo(Math.min(0.5, sum(upper) - 1), 3);
});
