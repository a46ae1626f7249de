import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { MemberFunction, PanelOptions } from "@credalgraph/agents";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type Call, loopback, type Reply, stating } from "../../../agents/test/loopback.ts";
import { gather, jsonLines, scratch } from "../../test/scratch.ts";
import { readRun } from "../rows/read-run.ts";
import { replay } from "../rows/replay.ts";
import { batch } from "./batch.ts";
import { planBatch } from "./plan.ts";

const numbered = (count: number) =>
  Array.from({ length: count }, (_, i) => ({ id: `q${i}`, question: `Q${i}` }));

/** Members a, b and c say yes, after `before` has had its chance to stall or fail the call. */
function setUp(rows: unknown[] = numbered(3), more: Partial<PanelOptions> = {}) {
  const path = scratch();
  const calls: string[] = [];
  const hooks = { before: (_call: string): unknown => undefined };
  const member =
    (id: string): MemberFunction =>
    async ({ question }) => {
      calls.push(`${id} ${question}`);
      await hooks.before(`${id} ${question}`);
      return { yes: 0.9, no: 0.1 };
    };
  const members = { a: member("a"), b: member("b"), c: member("c") };
  const panel = { members, candidates: ["yes", "no"], maxAttempts: 1, ...more };
  const options = { panel, questions: path("q.jsonl", jsonLines(rows)), out: path("run.jsonl") };
  return { options, calls, hooks, rows: () => gather(readRun(options.out)) };
}

const failing = (pattern: RegExp) => (call: string) => {
  if (pattern.test(call)) throw new Error("It is down.");
};
const stalling = (pattern: RegExp) => (call: string) => pattern.test(call) && new Promise(() => {});

/** Runs a batch until `count` calls are made and those that can have returned. Gives all calls. */
async function interrupt({ options, calls }: ReturnType<typeof setUp>, count: number) {
  const controller = new AbortController();
  const running = batch({ ...options, signal: controller.signal });
  await vi.waitFor(() => expect(calls).toHaveLength(count), 10_000);
  await setImmediate();
  controller.abort(new Error("Stopped."));
  await expect(running).rejects.toThrow("Stopped.");
  return calls.splice(0);
}

it("writes each row, asks nothing the second time, and leaves no other file", async () => {
  const { options, calls, rows } = setUp();
  expect(await batch(options)).toMatchObject({ statuses: { accept: 3 }, asked: 3 });
  expect(await batch(options)).toMatchObject({ statuses: { accept: 3 }, asked: 0 });
  expect(calls).toHaveLength(9);
  expect((await rows()).map(({ id }) => id).sort()).toEqual(["q0", "q1", "q2"]);
  expect(readdirSync(dirname(options.out)).sort()).toEqual(["q.jsonl", "run.jsonl"]);
});

it("checks the whole file before it asks or writes anything", async () => {
  const { options, calls } = setUp([
    ...numbered(2),
    { id: "big", question: "x".repeat(2 ** 20 + 1) },
  ]);
  await expect(batch(options)).rejects.toThrow(/line 3, column "question": .*limit/);
  expect([calls, existsSync(options.out)]).toEqual([[], false]);
});

it("keeps to its concurrency", async () => {
  const test = setUp(numbered(9));
  test.hooks.before = stalling(/./);
  Object.assign(test.options, { concurrency: 2 });
  expect(await interrupt(test, 6)).toHaveLength(6);
});

it.each(["intervals", "possibility"] as const)("records and replays %s", async (method) => {
  const stated = {
    intervals: { yes: { lower: 0.8, upper: 0.9 }, no: { lower: 0.1, upper: 0.2 } },
    possibility: { yes: 1, no: 0.1, "None of these": 0 },
  };
  const { options } = setUp(numbered(1), { method, members: { a: () => stated[method] } });
  expect((await batch(options)).statuses.accept).toBe(1);
  expect((await batch(options)).asked).toBe(0);
  const [replayed] = await gather(replay(options.out));
  expect(replayed!.verdict).toEqual(replayed!.row.verdict);
});

describe("resuming", () => {
  it("asks only failed members again, and replaces their rows", async () => {
    const { options, calls, hooks, rows } = setUp();
    hooks.before = failing(/b Q[01]/);
    expect(await batch(options)).toMatchObject({
      statuses: { accept: 1, unavailable: 2 },
      failures: [{ member: "b", rows: 2 }],
    });
    const order = (await rows()).map(({ id }) => id);
    [hooks.before, calls.length] = [() => {}, 0];
    expect(await planBatch(options)).toMatchObject({ toAsk: 2, estimate: { calls: 2 } });
    expect(await batch(options)).toMatchObject({ statuses: { accept: 3 }, usage: { calls: 2 } });
    expect(calls).toEqual(["b Q0", "b Q1"]);
    expect((await rows()).map(({ id, verdict }) => [id, verdict?.status])).toEqual(
      order.map((id) => [id, "accept"]),
    );
  });

  it("keeps the finished members of rows in flight", async () => {
    const test = setUp();
    test.hooks.before = stalling(/c Q[12]/);
    await interrupt(test, 9);
    expect(await test.rows()).toHaveLength(1);
    test.hooks.before = () => {};
    await batch(test.options);
    expect(test.calls).toEqual(["c Q1", "c Q2"]);
    expect(await test.rows()).toHaveLength(3);
  });

  it("keeps them when a retry is interrupted too", async () => {
    const test = setUp(numbered(1));
    test.hooks.before = failing(/[bc] /);
    await batch(test.options);
    test.hooks.before = stalling(/c /);
    await interrupt(test, 5);
    expect(await test.rows()).toMatchObject([{ verdict: { status: "unavailable" } }]);
    test.hooks.before = () => {};
    await batch(test.options);
    expect(test.calls).toEqual(["c Q0"]);
    expect(await test.rows()).toMatchObject([{ verdict: { status: "accept" } }]);
  });

  it("fixes a run that was cut at any byte of its last row", async () => {
    const { options, rows } = setUp([{ id: "é", question: "Café?" }]);
    await batch(options);
    const whole = readFileSync(options.out);
    for (const length of [1, 12, 20, 200, whole.length - 2, whole.length - 1]) {
      writeFileSync(options.out, whole.subarray(0, length));
      expect((await batch(options)).asked).toBe(length === whole.length - 1 ? 0 : 1);
      expect(await rows()).toHaveLength(1);
      expect(readFileSync(options.out, "utf8")).toMatch(/^[^\n]+\n$/);
    }
  });

  it("takes new labels, prices and an order of members without a call", async () => {
    const { options, calls, rows } = setUp(numbered(1));
    await batch(options);
    writeFileSync(options.questions, jsonLines([{ ...numbered(1)[0], answer: "no" }]));
    const { a, b, c } = options.panel.members;
    const members = {
      c: { model: c as MemberFunction, price: { input: 1, output: 1 } },
      b: b!,
      a: a!,
    };
    await batch({ ...options, panel: { ...options.panel, members } });
    expect(await rows()).toMatchObject([{ answer: "no" }]);
    expect(calls).toHaveLength(3);
  });

  it("does not let the journal grow with the run", async () => {
    const large = numbered(12).map((row) => ({
      ...row,
      question: row.question.padEnd(500_000, "x"),
    }));
    const { options, rows } = setUp(large);
    const sizes: number[] = [];
    const onProgress = () => sizes.push(readFileSync(`${options.out}.pending`).length);
    await batch({ ...options, concurrency: 2, onProgress });
    expect(Math.max(...sizes)).toBeLessThan(7e6);
    expect(await rows()).toHaveLength(12);
  });
});

describe("refusing", () => {
  it.each([
    ["question-changed", { question: "Other" }, {}],
    ["question-changed", { candidates: ["no", "yes"] }, {}],
    ["question-changed", {}, { candidates: { yes: "Agreed", no: "" } }],
    ["question-changed", {}, { noneOfThese: true }],
    ["panel-changed", {}, { instructions: "Be strict." }],
    ["panel-changed", {}, { gate: { maxMmi: 0.1 } }],
  ])("%s, for %j and %j", async (code, row, panel) => {
    const { options, calls } = setUp(numbered(1));
    await batch(options);
    const before = readFileSync(options.out);
    writeFileSync(
      options.questions,
      jsonLines([
        { id: "new", question: "New" },
        { ...numbered(1)[0], ...row },
      ]),
    );
    const changed = { ...options, panel: { ...options.panel, ...panel } };
    await expect(batch(changed)).rejects.toMatchObject({ code });
    expect([calls.length, readFileSync(options.out)]).toEqual([3, before]);
  });

  it.each([
    "my notes",
    "id,question\n1,Why?\n",
    '{"version":1,"name":"settings"}',
    '{"id":"q0","candidates":["yes","no"],"members":{"a":[1,0]}}\n',
  ])("to touch a file that holds %j", async (content) => {
    const { options } = setUp();
    writeFileSync(options.out, content);
    await expect(batch(options)).rejects.toMatchObject({ code: "not-a-run" });
    expect(readFileSync(options.out, "utf8")).toBe(content);
  });

  it("to write once something else has", async () => {
    const { options, hooks } = setUp(numbered(1));
    hooks.before = () => appendFileSync(options.out, "\n");
    await expect(batch(options)).rejects.toMatchObject({ code: "run-in-use" });
  });

  it("a limit on cost without prices", async () => {
    await expect(batch({ ...setUp().options, maxCost: 1 })).rejects.toMatchObject({
      code: "missing-price",
    });
  });
});

describe("with chat models", () => {
  /** The loopback server bills 100 tokens in and 30 out, so a call costs 0.4 and a row 0.8. */
  async function hosted(reply: (call: Call) => Reply) {
    const server = await loopback(reply);
    onTestFinished(server.close);
    const shared = { baseUrl: server.url, price: { input: 1000, output: 10_000 } };
    const members = { a: { model: "openai:a", ...shared }, b: { model: "openai:b", ...shared } };
    return { server, members };
  }

  it("estimates the cost, stays under maxCost, and goes on from there", async () => {
    const { server, members } = await hosted((call) => stating({ yes: 1 }, call));
    const { options } = setUp(numbered(10), { members });
    const { estimate } = await planBatch(options);
    expect([estimate.calls, server.calls.length]).toEqual([20, 0]);
    expect(estimate.cost! / 8).toSatisfy((ratio: number) => ratio > 0.5 && ratio < 2);

    const limited = await batch({ ...options, maxCost: 3, concurrency: 8 });
    expect(limited).toMatchObject({ asked: 3, unasked: 7, usage: { cost: expect.closeTo(2.4) } });
    expect(await batch(options)).toMatchObject({ asked: 7, statuses: { accept: 10 } });
    expect(server.calls).toHaveLength(20);
  });

  it("asks open-ended rows, and spells the answer as the members did", async () => {
    const { server, members } = await hosted((call) =>
      call.options.length > 0 ? stating({ Paris: 1 }, call) : '{"answers": ["Paris", "Lyon"]}',
    );
    const row = { question: "The capital?", answers: [["Lutetia", "paris."]], baseline: "LYON" };
    const { options, rows } = setUp([row], { members, candidates: undefined });
    expect((await planBatch(options)).estimate.calls).toBe(4);
    await batch(options);
    await batch(options);
    expect(await rows()).toMatchObject([
      { answer: "Paris", baseline: "Lyon", verdict: { answer: "Paris" } },
    ]);
    expect(server.calls).toHaveLength(4);
  });
});
