import { expect, it } from "vitest";
import { actionOfLine, menuOf } from "./choices.ts";
import { itemOf } from "./item.ts";

const among = (candidates) => itemOf({ name: "1", candidates });

it("searches a list that is too long to show, and takes no number for a position in it", () => {
  const topics = Array.from({ length: 148 }, (_, i) => `topic ${"x".repeat(i + 1)}`);
  const item = among([...topics, "24h support", "lost card"]);
  expect(menuOf(item)).toMatch(/^Type the right answer, .* search the 150 candidates.*$/);
  expect(menuOf(among(topics.slice(0, 100)))).toContain(` 100  ${topics[99]}`);
  expect(actionOfLine("LOST", item)).toEqual({ answer: "lost card" });
  expect(actionOfLine("24", item)).toEqual({ answer: "24h support" });
  expect(actionOfLine("7", item)).toEqual({ problem: 'No candidate has "7" in it.' });
  expect(actionOfLine("topic", item)).toEqual({ problem: expect.stringMatching(/^148 cand/) });
});
