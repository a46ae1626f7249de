// A panel as a judge, in a vitest suite and as an evaluator for LangSmith's `evaluate`.
import { createPanel } from "credalgraph";
import { expect, test } from "vitest";
import { members } from "./members.ts";

const panel = createPanel({ members });
const scale = { 1: "rude", 2: "neutral", 3: "polite" };
const judge = (reply: string) =>
  panel.score({ question: `What is the tone of this reply?\n${reply}`, scale, passAt: 3 });

test("a rude reply does not pass", async () => {
  const verdict = await judge("Shut up and go away, you idiot.");
  expect(verdict.answer).toBe("fail");
});

/** A score of null leaves a doubtful run for a person. */
async function politeness({ outputs }: { outputs: Record<string, string> }) {
  const { answer, reason } = await judge(outputs.reply!);
  return { key: "polite", score: answer && answer === "pass", comment: reason };
}

test("the evaluator scores a run", async () => {
  const outputs = { reply: "Thank you so much for writing. I am very glad to help." };
  expect(await politeness({ outputs })).toMatchObject({ key: "polite", score: true });
});
