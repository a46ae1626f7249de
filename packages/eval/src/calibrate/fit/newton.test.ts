import { sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { designOf } from "./design.ts";
import { curvature, logLoss } from "./log-loss.ts";
import { fit } from "./newton.ts";

const distribution = fc
  .array(fc.nat(9), { minLength: 3, maxLength: 3 })
  .filter((counts) => sum(counts) > 0)
  .map(normalise);
const observation = fc.record({
  candidates: fc.constantFrom(["a", "b", "c"], ["c", "other", "a"]),
  ids: fc.constant(["x", "y", "z"]),
  stated: fc.tuple(distribution, distribution, distribution),
  target: distribution,
});
const designs = fc
  .array(observation, { minLength: 5, maxLength: 80, size: "max" })
  .map((observations) => designOf(observations, { labels: ["a", "b", "c"] }));

const nudged = (at: number[], i: number, by: number) => at.with(i, at[i]! + by);

it("has the derivatives that finite differences give", async () => {
  const at = [0.3, 0.1, 0.6, -0.2, 0.4, 0];
  const property = fc.property(designs, (design) => {
    const once = design.rows.map(() => 1);
    const [{ gradient }, hessian] = [logLoss(design, at, once), curvature(design, at)];
    for (const i of at.keys()) {
      const [up, down] = [1e-5, -1e-5].map((by) => logLoss(design, nudged(at, i, by), once));
      expect(gradient[i]).toBeCloseTo((up!.loss - down!.loss) / 2e-5, 4);
      for (let j = 0; j <= i; j++) {
        expect(hessian[i]![j]).toBeCloseTo((up!.gradient[j]! - down!.gradient[j]!) / 2e-5, 4);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it("ends where no allowed step lowers the penalised loss", async () => {
  const property = fc.property(designs, (design) => {
    const once = design.rows.map(() => 1);
    const penalised = (at: number[]) =>
      logLoss(design, at, once).loss +
      sum(at.map((value, i) => (i < 3 ? 10 * (value - 0.7 / 3) ** 2 : value ** 2)));
    const { at } = fit(design);
    expect(Math.min(...at.slice(0, 3))).toBeGreaterThanOrEqual(0);
    for (const i of at.keys()) {
      for (const by of [0.02, -0.02].filter((by) => i >= 3 || at[i]! + by >= 0)) {
        expect(penalised(nudged(at, i, by))).toBeGreaterThan(penalised(at) - 2e-3);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
