import { expect, test } from "vitest";
import { QUESTION, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { mergeAnswers } from "../ballot/merge-answers.ts";
import { createPanel } from "../index.ts";
import { fakeMember } from "../testing/index.ts";

/** Each member proposes its list (or fails, given null), and then rates with `beliefs`. */
async function ask(proposals, { beliefs = { Paris: 1 }, groups = "", ...options } = {}) {
  const server = await serve((call) => {
    if (call.prompt.includes('{"groups"')) return groups;
    if (!call.prompt.includes('{"answers"')) return stating(beliefs, call);
    const answers = proposals[call.model];
    return answers ? JSON.stringify({ answers }) : { status: 401, json: {} };
  });
  const entries = Object.keys(proposals).map((id) => [
    id,
    { model: `openai:${id}`, baseUrl: server.url },
  ]);
  const panel = createPanel({ members: Object.fromEntries(entries), ...options });
  const verdict = await panel.invoke(QUESTION);
  const calls = [...server.calls];
  const inGraph = (await panel.graph.invoke(QUESTION)).verdict;
  expect([inGraph.reason, inGraph.bounds, inGraph.usage]).toEqual([
    verdict.reason,
    verdict.bounds,
    verdict.usage,
  ]);
  return { verdict, calls };
}

test("proposals become one list that every member rates, and count in usage", async () => {
  const { verdict } = await ask({ a: ["Paris", "Lyon"], b: ["paris.", "None of these"] });
  expect(verdict).toMatchObject({
    answer: "Paris",
    candidates: ["Paris", "Lyon", "None of these", "None of these (2)"],
    noneOfThese: "None of these (2)",
    usage: { calls: 4, inputTokens: 400 },
  });
});

test("one shared answer still faces none-of-these", async () => {
  const { verdict } = await ask({ a: ["Lyon"], b: ["Lyon"] }, { beliefs: { "None of these": 1 } });
  expect(verdict).toMatchObject({ reason: "none-of-these", contenders: [] });
});

test("a failed proposer counts against the quorum, and is not asked to rate", async () => {
  const { verdict, calls } = await ask({ a: ["Paris"], b: ["Paris"], c: null });
  expect(verdict).toMatchObject({ status: "unavailable", leader: "Paris" });
  expect(calls.filter(({ model }) => model === "c")).toHaveLength(1);
});

test("with no proposal at all, the verdict is unavailable", async () => {
  const { verdict } = await ask({ a: null, b: null });
  expect(verdict).toMatchObject({ status: "unavailable", candidates: [], leader: null });
});

test.each([
  [{ sameAnswer: (a, b) => b.endsWith(a) }, 2],
  [{ mergeWith: "a", groups: '{"groups": [["B", "A"]]}' }, 2],
  [{ mergeWith: "a", groups: { stall: true }, timeoutMs: 3000 }, 3],
  [{ mergeWith: "a", groups: "They are all alike." }, 3],
])("merging with %o leaves %d candidates", async (options, count) => {
  const { verdict, calls } = await ask({ a: ["Paris"], b: ["City of Paris"] }, options);
  expect(verdict.candidates).toHaveLength(count);
  expect(verdict).toMatchObject({ answer: "Paris", usage: { calls: calls.length } });
});

test("the list is bounded, and first choices come first", () => {
  const lists = Array.from({ length: 10 }, (_, m) => [0, 1, 2].map((rank) => `${rank} of ${m}`));
  const merged = mergeAnswers(lists, () => false);
  expect(merged).toHaveLength(19);
  expect(merged.slice(0, 10)).toEqual(lists.map(([first]) => first));
});

test("a function with no `propose` cannot propose", async () => {
  const panel = createPanel({ members: { a: fakeMember({}), b: fakeMember({}) } });
  await expect(panel.invoke(QUESTION)).rejects.toThrow(/Give candidates/);
});
