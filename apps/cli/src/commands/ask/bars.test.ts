import { aggregate } from "@credalgraph/core";
import { expect, test } from "vitest";
import { drawBars } from "./bars.ts";

test("of 1,000 candidates, draws the likeliest ten and counts the rest", () => {
  const candidates = Array.from({ length: 1000 }, (_, i) => `label ${i}`);
  const probabilities = candidates.map((_, i) => (i === 700 ? 0.9 : 0.1 / 999));
  const members = ["a", "b"].map((id) => ({ id, status: "ok" as const, probabilities }));
  const lines = drawBars(aggregate({ candidates, members }), 80);
  expect(lines).toHaveLength(12);
  expect(lines[1]).toMatch(/label 700.*·{30}.*\*.*90% – {2}90%/);
  expect(lines.at(-1)).toContain("and 990 more, none above 0%");
});
