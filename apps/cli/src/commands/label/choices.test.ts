import { expect, it } from "vitest";
import { actionOfKey, actionOfLine } from "./choices.ts";
import { itemOf } from "./item.ts";

const among = (candidates, fields = {}) => itemOf({ labelId: "1", candidates, ...fields });
const intents = Array.from({ length: 30 }, (_, i) => `intent ${i + 1}`);

it.each([
  [["0", "1", "2"], "1", { answer: "1" }],
  [["5", "4", "3"], "1", { problem: expect.stringContaining("5 4 3") }],
  [["A", "B", "C"], "b", { answer: "B" }],
  [["A", "B", "C"], "3", { answer: "C" }],
  [["S", "M", "L"], "s", "skip"],
  [["a", "b", "tie"], "b", { answer: "b" }],
  [intents, "a", { answer: "intent 10" }],
  [intents, "u", "undo"],
])("reads a key among candidates (%#)", (candidates, key, action) => {
  expect(actionOfKey(key, among(candidates))).toEqual(action);
});

it("never takes a number for a position among candidates that are numbers", () => {
  expect(actionOfLine("2", among(["30", "40", "50"]))).toHaveProperty("problem");
});

it("shows the responses to compare, and the pass mark", () => {
  const compared = among(["a", "b", "tie"], { question: "Why?", compare: { a: "So.", b: "No." } });
  expect(compared.question).toContain("Response a: So.\n\nResponse b: No.");
  const scored = among(["pass", "fail"], {
    question: "Good?",
    rubric: { levels: [1, 2, 3], passAt: 3 },
  });
  expect(scored.question).toContain("from 1 to 3, it passes at 3");
});

it("shows a conversation and the answer to verify, but no image's bytes", () => {
  const image = { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } };
  const question = [["system", "Be brief."], { role: "user", content: ["Which?", image] }];
  expect(among(["correct", "incorrect"], { question, verify: "42" }).question).toBe(
    "system: Be brief.\n\nuser: Which?\n[image_url]\n\nThe answer to rule on: 42",
  );
});
