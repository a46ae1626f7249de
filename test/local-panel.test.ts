// On the real default models, which are downloaded on the first run.
import { execFileSync } from "node:child_process";
import { createPanel } from "credalgraph";
import { expect, test } from "vitest";
import { localMembers } from "../examples/members.ts";

const timeout = 900_000;

test("the demo routes, acts, holds back and asks", { timeout }, () => {
  const output = execFileSync(process.execPath, ["examples/demo.ts"], { encoding: "utf8" });
  expect(output).toMatch(/→ delivery.*→ payment.*hiring\? → a person/s);
  expect(output).toMatch(/Acted on "password".*for a person: disagreement.*for clarification/s);
});

test("the local pair answers an open question, and tells a wrong answer", { timeout }, async () => {
  const panel = createPanel({ members: localMembers, timeoutMs: timeout });
  const question = "What is the capital of France?";
  expect((await panel.invoke({ question })).answer).toBe("Paris");
  expect((await panel.verify({ question, answer: "paris" })).answer).toBe("correct");
  expect((await panel.verify({ question, answer: "Berlin" })).answer).toBe("incorrect");
});
