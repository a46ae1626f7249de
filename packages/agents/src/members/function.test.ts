import { expect, test } from "vitest";
import { panelWith, QUESTION, SURE } from "../../test/hosted.ts";
import { createPanel } from "../index.ts";

test("a function reports its usage, call by call", async () => {
  const model = ({ reportUsage }) => {
    reportUsage({ inputTokens: 100, outputTokens: 10 });
    reportUsage({ inputTokens: 200, model: "mine-2" });
    return SURE;
  };
  const { members } = await panelWith({ model, price: { input: 1e4, output: 0 } }).invoke(QUESTION);
  const usage = { calls: 2, inputTokens: 300, outputTokens: 10, cost: 3 };
  expect(members[0]).toMatchObject({ usage, servedModel: "mine-2" });
});

test("functions propose answers, and one whose proposal is no list fails", async () => {
  const proposing = (answers) => ({ model: () => ({ Paris: 1 }), propose: async () => answers });
  const members = {
    a: proposing(["Paris", " "]),
    b: proposing(["paris", "Lyon"]),
    c: proposing("Paris"),
  };
  const verdict = await createPanel({ members, quorum: 2 }).invoke(QUESTION);
  expect(verdict).toMatchObject({
    answer: "Paris",
    candidates: ["Paris", "Lyon", "None of these"],
  });
  expect(verdict.members[2].error.code).toBe("invalid-reply");
});
