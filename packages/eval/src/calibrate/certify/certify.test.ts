import { expect, it } from "vitest";
import { binomialTail } from "../../risks/binomial.ts";
import { labelsFor, rowsToFit } from "../split.ts";
import { certify, fewestAccepted, passes } from "./certify.ts";

const TARGET = { maxError: 0.1, confidence: 0.9 };

it("sums the binomial tail, also where its first term underflows", () => {
  expect(binomialTail(1, 3, 0.5)).toBeCloseTo(0.5, 12);
  expect(binomialTail(0, 0, 0.1)).toBe(1);
  // By symmetry.
  expect(binomialTail(50_000, 100_001, 0.5)).toBeCloseTo(0.5, 6);
});

it("needs 22 flawless answers for 10% at 90%", () => {
  expect(fewestAccepted(TARGET)).toBe(22);
  expect([passes(0, 21, TARGET), passes(0, 22, TARGET)]).toEqual([false, true]);
});

const tally = (minLower: number, accepted: number, errors: number) => {
  return { minLower, accepted, errors, expectedErrors: errors };
};

it("stops at the first threshold that fails, although a later one would pass", () => {
  const fitted = [tally(0.9, 50, 0), tally(0.8, 60, 3), tally(0.7, 70, 6), tally(0.6, 80, 9)];
  const heldOut = [
    tally(0.9, 100, 1),
    tally(0.8, 120, 5),
    tally(0.7, 140, 14),
    tally(0.6, 400, 14),
  ];
  expect(certify({ fitted, heldOut, growth: 2 }, TARGET)?.minLower).toBe(0.8);
});

it("keeps a certificate although the threshold that looked best fails", () => {
  const accepted = [100, 110, 120, 130, 140, 150];
  const walk = (errors: number[], growth: number) =>
    accepted.map((count, i) => tally((9 - i) / 10, growth * count, errors[i]));
  const fitted = walk([2, 2, 2, 2, 2, 12], 1);
  const heldOut = walk([8, 10, 14, 18, 26, 34], 2);
  expect(certify({ fitted, heldOut, growth: 2 }, TARGET)?.minLower).toBe(0.6);
});

// Of 400 rows, 31 errors pass at 90% confidence, and 29 at 95%.
it.each([
  ["starts again at a block of tied scores", 14, 29, 0.6],
  ["has only half of its chance of being wrong left there", 14, 31, 0.8],
  ["has all of it if the first walk gets that far", 5, 31, 0.6],
])("%s", (_, errorsBefore, errorsInAll, minLower) => {
  const fitted = [tally(0.9, 50, 0), tally(0.8, 60, 3), tally(0.7, 70, 6), tally(0.6, 200, 18)];
  const heldOut = [
    tally(0.9, 100, 1),
    tally(0.8, 120, 5),
    tally(0.7, 140, errorsBefore),
    tally(0.6, 400, errorsInAll),
  ];
  expect(certify({ fitted, heldOut, growth: 2 }, TARGET)?.minLower).toBe(minLower);
});

it.each([1, 15, 22, 200, 300, 849, 5000])(
  "finds the labels that leave %i rows held out",
  (rows) => {
    const labels = labelsFor(rows);
    expect(labels - rowsToFit(labels)).toBe(rows);
  },
);
