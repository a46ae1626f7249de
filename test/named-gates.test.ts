// Two guarded tools share a panel and a recorder, and one goes on to have a profile of its own.
import { expect, test, vi } from "vitest";
import { createPanel } from "../packages/agents/src/index.ts";
import { panelMiddleware } from "../packages/agents/src/middleware/index.ts";
import { refundOf, shopAgent } from "../packages/agents/test/agent.ts";
import { sleep } from "../packages/agents/test/fake-time.ts";
import { calibrate } from "../packages/eval/src/index.ts";
import { batch, readRun, recorder } from "../packages/runs/src/index.ts";
import { gather, jsonLines, scratch } from "../packages/runs/test/scratch.ts";

const POLICY = "Refund under 50.";
const LOOK_UP = { name: "lookUp", args: {}, id: "l" };
const amountIn = (question) => Number(/.*amount\D+(\d+)/s.exec(JSON.stringify(question))?.[1]);

/** Always on the right side, but never sure enough for a guard without a profile. */
const timid =
  (sure) =>
  ({ question }) => {
    const allow = amountIn(question) < 50 ? sure : 1 - sure;
    return { allow, deny: 1 - allow };
  };
const members = { a: timid(0.7), b: timid(0.8) };

async function record(tools, calls, options = {}) {
  const path = scratch()("live.jsonl");
  const onVerdict = recorder(path);
  const panel = createPanel({ name: "shop", members, onVerdict, ...options });
  const { ran, start } = shopAgent([panelMiddleware({ panel, tools, onDoubt: "deny" })], [calls]);
  await start();
  await onVerdict.flush();
  return { ran, rows: await gather(readRun(path)) };
}

test("a tool is certified on its own rows, under its own policy", async () => {
  const tools = { refund: { instructions: POLICY }, lookUp: { instructions: "Anything goes." } };
  const calls = Array.from({ length: 100 }, (_, amount) => refundOf(amount));
  const before = await record(tools, [...calls, LOOK_UP]);
  expect(before.ran).toEqual([]);
  const refunds = before.rows.filter(({ name }) => name === "refund");
  expect([refunds.length, before.rows.length]).toEqual([100, 101]);

  const labelled = refunds.map((row) => ({
    ...row,
    answer: amountIn(row.question) < 50 ? "allow" : "deny",
  }));
  const { profile } = await calibrate(labelled, { maxError: 0.2, groupBy: "id" });
  const warning = vi.spyOn(process, "emitWarning");
  const certified = { ...tools, refund: { ...tools.refund, profile } };
  const options = { instructions: "Be kind.", gate: { minLower: 0.99 } };
  const after = await record(certified, [refundOf(20), refundOf(70), LOOK_UP], options);
  expect(after.ran).toEqual([20]);
  expect(
    after.rows.map(({ name, verdict }) => [name, verdict.certificate?.maxError]).sort(),
  ).toEqual([
    ["lookUp", undefined],
    ["refund", 0.2],
    ["refund", 0.2],
  ]);
  expect(warning).not.toHaveBeenCalled();

  const other = { refund: { instructions: "Refund anything.", profile } };
  await expect(record(other, [])).rejects.toThrow(/^Tool "refund": The profile does not fit/);
});

test("a member's limits span the tools, whatever their profiles", async () => {
  let [running, most] = [0, 0];
  const model = async () => {
    most = Math.max(most, ++running);
    await sleep(1);
    running--;
    return { allow: 1 };
  };
  const profile = {
    version: 1,
    members: ["a", "b"],
    fingerprint: null,
    pool: { floor: 0.01, refits: [{ weights: [1, 1] }] },
    gate: { maxMmi: 1, minLower: 0.6, clarifyBelow: 0.6, caution: 1 },
    certificate: null,
  };
  const limited = { members: { ...members, a: { model, maxConcurrency: 1 } } };
  const { rows } = await record(
    { refund: { profile }, lookUp: true },
    [refundOf(1), LOOK_UP],
    limited,
  );
  expect([rows.length, most]).toEqual([2, 1]);
});

test("a renamed panel is the same panel to batch, and each row keeps the name that it met", async () => {
  const file = scratch();
  const ask = (name, ...amounts) => {
    const panel = { name, members, candidates: ["allow", "deny"] };
    const rows = amounts.map((amount) => ({
      id: `q${amount}`,
      question: JSON.stringify({ amount }),
    }));
    return batch({ panel, questions: file("in.jsonl", jsonLines(rows)), out: file("run.jsonl") });
  };
  await ask(undefined, 1);
  await ask("refunds", 1, 2);
  await ask("payouts", 1, 2, 3);
  const rows = await gather(readRun(file("run.jsonl")));
  expect(rows.map(({ name }) => name)).toEqual([undefined, "refunds", "payouts"]);
});

test("a compact row may have a name", async () => {
  const row = { name: "refunds", candidates: ["yes", "no"], members: { a: [1, 0] } };
  const [read] = await gather(readRun(scratch()("run.jsonl", jsonLines([row]))));
  expect(read.name).toBe("refunds");
});

test.each(["", " ", "two\nlines", 7])("the name %j is refused", (name) => {
  expect(() => createPanel({ name, members })).toThrow(/name/);
});
