import { createPanel } from "@credalgraph/agents";
import { expect, test } from "vitest";
import { simulatedRows } from "../../test/rows.ts";
import { calibrate } from "./calibrate.ts";
import { findShortlisters } from "./shortlist.ts";

test("a profile of open-ended questions needs every member that proposed answers", () => {
  const run = { panel: {}, memberIds: ["a", "b"], examples: [{ openEnded: true }] };
  expect(findShortlisters(run, ["a", "b"], 100)).toEqual(["a", "b"]);
  expect(() => findShortlisters(run, ["a", "b"], 1)).toThrow(/none can be left out/);
  expect(() => findShortlisters(run, ["a"], 100)).toThrow(/"b" failed on most rows/);
  expect(findShortlisters({ ...run, examples: [{}] }, ["a", "b"], 1)).toEqual([]);
});

test("a cascade of open-ended questions keeps every proposer, and still saves ratings", async () => {
  const { settings } = createPanel({ members: { a: () => ({}), b: () => ({}), c: () => ({}) } });
  const run = simulatedRows(300, { a: 2, b: 2, c: 0 }).map((row) => ({
    ...row,
    openEnded: true,
    panel: settings,
  }));
  const { profile } = await calibrate(run, { maxError: 0.1, cascade: true });
  expect(profile.members.toSorted()).toEqual(["a", "b", "c"]);
  expect(profile.comparison.options[0].cost).toBeLessThan(2);
});

test("a compact log of samples keeps a solver that earns no weight, whose answers were candidates", async () => {
  const log = Array.from({ length: 60 }, (_, id) => {
    const samples = { good: [`${id}`, `${id}`], wild: [`${id + 1}`, `${id + 2}`] };
    return { id, answer: `${id}`, samples };
  });
  expect((await calibrate(log, { maxError: 0.2 })).profile.members).toEqual(["good", "wild"]);
});
