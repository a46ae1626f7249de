import { expect, test } from "vitest";
import { findShortlisters } from "./shortlist.ts";

test("a profile of open-ended questions needs every member that proposed answers", () => {
  const run = { panel: {}, examples: [{ openEnded: true }] };
  expect(findShortlisters(run, ["a", "b"], 100)).toEqual([0, 1]);
  expect(() => findShortlisters(run, ["a", "b"], 1)).toThrow(/none can be left out/);
  expect(findShortlisters({ ...run, examples: [{}] }, ["a", "b"], 1)).toEqual([]);
});
