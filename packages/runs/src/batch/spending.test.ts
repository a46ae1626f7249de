import { setImmediate, setTimeout } from "node:timers/promises";
import { solver } from "@credalgraph/agents";
import { expect, test, vi } from "vitest";
import { cascadeOptions } from "../../../agents/test/cascade.ts";
import { WordCounts } from "../../../agents/test/word-counts.ts";
import { jsonLines, scratch } from "../../test/scratch.ts";
import { recorder } from "../recording/recorder.ts";
import { batch } from "./batch.ts";

const price = { input: 1000, output: 1000 };

function run(panel, maxCost) {
  const path = scratch();
  const rows = Array.from({ length: 60 }, (_, i) => ({ question: `Question ${i}` }));
  return batch({
    panel: { candidates: ["yes", "no"], ...panel },
    questions: path("q.jsonl", jsonLines(rows)),
    out: path("run.jsonl"),
    maxCost,
  });
}

/** A provider, which bills a call when it begins, whether or not anybody waits for its end. */
function provider(tokens) {
  const bill = { total: 0 };
  const model =
    (reply, wait = () => {}) =>
    async ({ reportUsage }) => {
      bill.total += tokens / 1000;
      await wait();
      reportUsage({ inputTokens: tokens });
      return reply;
    };
  return { bill, model };
}

test("a solver's runs that time out are charged", async () => {
  const { bill, model } = provider(2000);
  let runs = 0;
  const solve = model("yes", () => runs++ % 5 > 0 && new Promise(() => {}));
  const members = { a: { model: solver(solve, { samples: 5 }), price } };
  const { usage } = await run({ members, timeoutMs: 20 }, 35);
  expect([bill.total, usage.cost, usage.unreportedCalls]).toEqual([30, 30, 12]);
});

test("calls that an early stop cancels are charged, and so is their audit", async () => {
  const { bill, model } = provider(200);
  const members = {
    a: { model: model({ yes: 1 }), price },
    b: { model: model({ no: 1 }), price },
    slow: { model: model({ yes: 1 }, setImmediate), price },
  };
  const onVerdict = recorder(scratch()("live.jsonl"), { audit: 1 });
  const { usage, asked } = await run({ members, earlyStop: true, onVerdict }, 10);
  await onVerdict.flush();
  expect(usage).toMatchObject({ calls: 4 * asked, unreportedCalls: asked });
  expect(bill.total).toBeGreaterThan(8);
  expect(usage.cost).toSatisfy((cost) => bill.total <= cost && cost <= 10);
});

test("an embedder's examples are paid for once, and not at all if the limit cannot cover them", async () => {
  const many = (word) => Array.from({ length: 50 }, (_, i) => `${word} back ${i}`.padEnd(40, "!"));
  const examples = { yes: many("money"), no: many("parcel") };
  async function embedUnder(maxCost) {
    const model = new WordCounts();
    const members = { near: { model, examples, price }, other: () => ({ yes: 1 }) };
    const { asked, usage } = await run({ members }, maxCost);
    const bill = model.asked.reduce((sum, text) => sum + Math.ceil(text.length / 4) / 1000, 0);
    expect(usage.cost ?? 0).toBeCloseTo(bill, 9);
    return { asked, bill };
  }
  // The examples cost 1, and a question 0.003.
  expect(await embedUnder(0.5)).toEqual({ asked: 0, bill: 0 });
  const { asked, bill } = await embedUnder(1.1);
  expect(asked).toBeGreaterThan(25);
  expect(bill).toBeLessThanOrEqual(1.1);
});

test("an audit that asks a hosted member with no price stops a batch that has a limit", async () => {
  const { members, ...rest } = cascadeOptions();
  const spare = { invoke: () => Promise.reject(new Error("It is down.")) };
  const priced = { ...members, small: { model: members.small, price }, spare };
  const onVerdict = (_, { audit }) => audit();
  await expect(run({ ...rest, members: priced, onVerdict }, 10)).rejects.toThrow(
    /"spare" has none/,
  );
});

function cascadeWithBill() {
  const { bill, model } = provider(200);
  const { members, ...rest } = cascadeOptions();
  const priced = Object.keys(members).map((id) => [id, { model: model({ yes: 1 }), price }]);
  return { bill, panel: { ...rest, members: Object.fromEntries(priced) } };
}

test.for([undefined, 5])("an audit that starts late is charged, with maxCost %s", async (limit) => {
  const { bill, panel } = cascadeWithBill();
  const onVerdict = vi.fn(async (_, { audit }) => {
    await setTimeout(20);
    await audit();
  });
  const { usage, asked } = await run({ ...panel, onVerdict }, limit);
  await Promise.all(onVerdict.mock.results.map(({ value }) => value));
  expect(usage.calls).toBe(3 * asked);
  expect(usage.cost).toBeCloseTo(bill.total, 9);
  expect(bill.total).toBeLessThanOrEqual(limit ?? Number.POSITIVE_INFINITY);
});

test("an observer that never ends does not hang a batch", async () => {
  const onVerdict = () => new Promise(() => {});
  expect((await run({ ...cascadeWithBill().panel, onVerdict })).asked).toBe(60);
});
