import { expect, it } from "vitest";
import { labelsFor, rowsToFit } from "../fit-profile.ts";
import { binomialTail, certify, fewestAccepted, passes } from "./certify.ts";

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

it("stops at the first threshold that fails, although a later one would pass", () => {
  const tally = (minLower: number, accepted: number, errors: number) => {
    return { minLower, accepted, errors, expectedErrors: errors };
  };
  const fitted = [tally(0.9, 50, 0), tally(0.8, 60, 3), tally(0.7, 70, 6), tally(0.6, 99, 9)];
  const heldOut = [
    tally(0.9, 100, 1),
    tally(0.8, 120, 5),
    tally(0.7, 140, 14),
    tally(0.6, 400, 14),
  ];
  expect(certify({ fitted, heldOut, scale: 2 }, TARGET)?.minLower).toBe(0.8);
});

it.each([1, 15, 22, 200, 300, 849, 5000])(
  "finds the labels that leave %i rows held out",
  (rows) => {
    const labels = labelsFor(rows);
    expect(labels - rowsToFit(labels)).toBe(rows);
  },
);
