import { mean } from "@credalgraph/core/helpers";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { auroc } from "./concordance.ts";
import { calibrationError, reliability } from "./reliability.ts";
import { areaUnderRoc, risks } from "./risk-coverage.ts";

it("shares a tie's errors among its rows", () => {
  expect(risks([0.5, 0.9, 0.5], [1, 0, 0])).toEqual([0, 0.25, 1 / 3]);
});

it("gives a tie the mean risk of its two orders", () => {
  const wrong = [0, 1, 0, 1];
  const aurc = (confidence: number[]) => mean(risks(confidence, wrong));
  expect(aurc([4, 2, 2, 1])).toBeCloseTo((aurc([4, 3, 2, 1]) + aurc([4, 2, 3, 1])) / 2, 12);
});

it("separates right from wrong as auroc does", async () => {
  const property = fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat(1))), (rows) => {
    const [confidence, wrong] = [rows.map(([value]) => value), rows.map(([, value]) => value)];
    const found = areaUnderRoc(confidence, wrong);
    if (new Set(wrong).size < 2) expect(found).toBeNull();
    else expect(found).toBeCloseTo(1 - auroc(confidence, wrong), 12);
  });
  await fc.assert(property, { seed: 1 });
});

it("weighs each bin's calibration gap by its rows", () => {
  const bins = reliability([1, 0.9, 0.95, 0.6], [0, 0, 0, 1]);
  expect(bins.map(({ rows }) => rows)).toEqual([1, 3]);
  expect(calibrationError(bins)).toBeCloseTo((0.6 + 3 * 0.05) / 4, 12);
});
