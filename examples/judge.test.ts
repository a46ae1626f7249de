// A panel as a judge, in a vitest suite and as an evaluator for LangSmith's `evaluate`.
import { createPanel } from "credalgraph";
import { fakeMember } from "credalgraph/testing";
import { expect, test } from "vitest";
import { hosted, members } from "./members.ts";

// The default local models are too small to judge, so without keys two scripted judges stand in.
const standIns = { strict: fakeMember({ 4: 1 }), kind: fakeMember({ 5: 1 }) };
const panel = createPanel({ members: hosted ? members : standIns });
const reply = "Thank you for writing. I am sorry about the kettle, and a new one is on its way.";

const judge = (reply: string) =>
  panel.score({
    question: `How polite is this, if 5 is best?\n${reply}`,
    scale: [1, 5],
    passAt: 4,
  });

test("the reply is polite", async () => {
  expect((await judge(reply)).answer).toBe("pass");
});

// For `evaluators: [politeness]`. Where the judges are unsure, the score is null.
async function politeness({ outputs }: { outputs: Record<string, string> }) {
  const { answer, reason } = await judge(outputs.reply!);
  return { key: "polite", score: answer && answer === "pass", comment: reason };
}

test("the evaluator scores a run", async () => {
  expect(await politeness({ outputs: { reply } })).toMatchObject({ key: "polite", score: true });
});
