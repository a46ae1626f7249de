import { MemorySaver } from "@langchain/langgraph";
import { expect, it } from "vitest";
import { CASCADE } from "../../../core/test/cascades.ts";
import { shopAgent, thread } from "../../test/agent.ts";
import { sleep, useFakeTime } from "../../test/fake-time.ts";
import { createPanel } from "../index.ts";
import { panelMiddleware } from "../middleware/index.ts";

const QUESTION = { question: "Is it so?", candidates: ["yes", "no"] };

/** Each member gives the first candidate its chance, or fails on null. */
function cascadeOf(chances: Record<string, number | null>, before = (_id: string): unknown => 0) {
  const asked: string[] = [];
  const member =
    (id, chance) =>
    async ({ candidates: [first, second] }) => {
      asked.push(id);
      await before(id);
      if (chance === null) throw new Error("Down");
      return { [first]: chance, [second]: 1 - chance };
    };
  const members = Object.entries(chances).map(([id, chance]) => [id, member(id, chance)]);
  const options = { members: Object.fromEntries(members), profile: CASCADE, maxAttempts: 1 };
  return { panel: createPanel(options), asked };
}

it("asks a stage's members at once, and only after the stage before", async () => {
  const { promise: cHasStarted, resolve } = Promise.withResolvers();
  const waits = { b: () => cHasStarted, c: resolve };
  const { panel, asked } = cascadeOf({ c: 0.9, b: 0.9, a: 0.8 }, (id) => waits[id]?.());
  expect((await panel.invoke(QUESTION)).answer).toBe("yes");
  expect(asked[0]).toBe("a");
});

it("streams each report, and accepts nothing while a stage is incomplete", async () => {
  useFakeTime();
  const { panel } = cascadeOf({ a: 0.8, b: 0.99, c: 0.99 }, (id) => id === "c" && sleep(50));
  const updates = await Array.fromAsync(await panel.stream(QUESTION));
  expect(updates.map(({ report, answer }) => [report?.id, answer])).toEqual([
    ["a", null],
    ["b", null],
    ["c", "yes"],
    [undefined, "yes"],
  ]);
});

it("shows each member as a node, and checkpoints it", async () => {
  const { panel, asked } = cascadeOf({ a: 0.8, b: 0.99, c: 0.99 });
  const { graph } = panel;
  graph.checkpointer = new MemorySaver();
  const nodesIn = async (stream) => (await Array.fromAsync(await stream)).flatMap(Object.keys);
  const nodeOf = (id) => Object.keys(graph.nodes).find((name) => name.split(/\W|_/).includes(id));
  const paused = await nodesIn(
    graph.stream(QUESTION, { ...thread, interruptBefore: [nodeOf("b")] }),
  );
  expect([asked, paused.includes(nodeOf("a"))]).toEqual([["a"], true]);
  expect(await nodesIn(graph.stream(null, thread))).toEqual(
    expect.arrayContaining([nodeOf("b"), nodeOf("c")]),
  );
  expect(asked).toEqual(["a", "b", "c"]);
  expect((await graph.getState(thread)).values.verdict.answer).toBe("yes");
});

it("resumes at the member that failed", async () => {
  let isDown = true;
  const { panel, asked } = cascadeOf({ a: 0.8, b: 0.99, c: 0.99 }, (id) => {
    if (id === "c" && isDown) throw new Error("Down");
  });
  const verdict = await panel.invoke(QUESTION);
  isDown = false;
  expect([verdict.status, (await panel.resume(QUESTION, verdict)).answer]).toEqual([
    "unavailable",
    "yes",
  ]);
  expect(asked).toEqual(["a", "b", "c", "c"]);
});

it.each([
  [{ a: 0.99, b: 0, c: 0 }, ["a"], [20]],
  [{ a: 0.8, b: 0, c: 0 }, ["a", "b", "c"], []],
  [{ a: null, b: 1, c: 1 }, ["a"], []],
])("guards a tool: %j asks %j", async (chances, expected, refunds) => {
  const { panel, asked } = cascadeOf(chances);
  const { ran, start } = shopAgent([panelMiddleware({ panel, tools: { refund: true } })]);
  await start();
  expect([asked, ran]).toEqual([expected, refunds]);
});
