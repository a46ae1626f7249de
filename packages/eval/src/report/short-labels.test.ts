import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shortLabels } from "./interval-plot.ts";

test("names that begin alike are shown from where they part", () => {
  const names = [
    "Refund the order in full",
    "Refund the order in part",
    "Replace the whole order",
    "No",
  ];
  expect(shortLabels(names, 12)).toEqual(["…full", "…part", "Replace the…", "No"]);
});

test("distinct names get distinct labels that fit", async () => {
  const name = fc
    .array(fc.constantFrom("a", "b", " ", "😀", "the same words "))
    .map((each) => each.join(""));
  await fc.assert(
    fc.property(
      fc.uniqueArray(name, { maxLength: 8 }),
      fc.integer({ min: 6, max: 30 }),
      (names, most) => {
        const labels = shortLabels(names, most);
        expect(new Set(labels).size).toBe(names.length);
        expect(labels.filter((label) => [...label].length > most)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
