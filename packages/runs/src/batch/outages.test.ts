import * as fs from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { http, loopback, stating } from "../../../agents/test/loopback.ts";
import { jsonLines, scratch } from "../../test/scratch.ts";
import { batch } from "./batch.ts";
import { planBatch } from "./plan.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, appendFileSync: vi.fn(real.appendFileSync) };
});

const answering = (call, answer = "yes") =>
  call.options.length > 0 ? stating({ yes: 1 }, call) : JSON.stringify({ answers: [answer] });

/** Members a and b, on a server that bills 100 tokens in and 30 out. `b.reply` can be changed. */
async function setUp(rows, { price, ...more } = {}) {
  const b = { reply: answering };
  const server = await loopback((call) => (call.model === "b" ? b.reply(call) : answering(call)));
  onTestFinished(server.close);
  const member = (name) => ({ model: `openai:${name}`, baseUrl: server.url, price });
  const members = { a: member("a"), b: member("b") };
  const path = scratch();
  const questions = Array.from({ length: rows }, (_, i) => ({ question: `Q${i}?` }));
  const options = {
    panel: { members, candidates: ["yes", "no"], maxAttempts: 1, ...more },
    questions: path("q.jsonl", jsonLines(questions)),
    out: path("run.jsonl"),
  };
  const callsTo = (name) => server.calls.filter(({ model }) => model === name).length;
  return { options, members, b, callsTo };
}

describe("with a bad key", () => {
  it.each([
    ["listed candidates", {}, 1],
    ["open-ended rows", { candidates: undefined }, 2],
  ])("stops early on %s, and resumes with nothing paid twice", async (_, more, callsPerRow) => {
    const { options, b, callsTo } = await setUp(20, more);
    b.reply = () => http(401);
    const stopped = await batch(options);
    expect(stopped.outage).toMatchObject([{ member: "b", code: "unauthorized" }]);
    expect(stopped.asked).toBeLessThanOrEqual(5 + 3);
    expect(stopped.unasked).toBe(20 - stopped.asked);

    b.reply = answering;
    const resumed = await batch(options);
    expect([resumed.statuses.accept, resumed.outage]).toEqual([20, undefined]);
    expect(callsTo("a")).toBe(20 * callsPerRow);
  });

  it("has the others rate again where the missing member brings a new answer", async () => {
    const { options, b, callsTo } = await setUp(1, { candidates: undefined });
    b.reply = () => http(401);
    await batch(options);
    b.reply = (call) => answering(call, "maybe");
    expect((await batch(options)).usage.calls).toBe(3);
    const { candidates, verdict } = JSON.parse(fs.readFileSync(options.out, "utf8"));
    expect([candidates, callsTo("a")]).toEqual([["yes", "maybe", "None of these"], 3]);
    expect(verdict).toMatchObject({ status: "accept", usage: { calls: 6 } });
  });

  it("goes on while the quorum can be met", async () => {
    const { options, members, b, callsTo } = await setUp(12, { quorum: 2 });
    members.c = () => ({ yes: 1 });
    b.reply = () => http(401);
    expect(await batch(options)).toMatchObject({ statuses: { accept: 12 }, unasked: 0 });
    expect(callsTo("b")).toBeLessThanOrEqual(5 + 3);
  });
});

it("gets past rows that always bring a member down", async () => {
  const { options, b } = await setUp(9);
  b.reply = (call) => (/Q[0-4]\?/.test(call.prompt) ? http(500) : answering(call));
  expect(await batch({ ...options, concurrency: 1 })).toMatchObject({ asked: 5, unasked: 4 });
  const { statuses } = await batch({ ...options, concurrency: 1 });
  expect(statuses).toMatchObject({ accept: 4, unavailable: 5 });
});

it.each(["server", "function"])(
  "charges the estimate for a %s that reports no usage",
  async (kind) => {
    const { options, members, b } = await setUp(50, { price: { input: 1, output: 1 } });
    b.reply = (call) => {
      const choices = [{ message: { role: "assistant", content: answering(call) } }];
      return { status: 200, json: { choices } };
    };
    if (kind === "function") members.b = { model: () => ({ yes: 1 }) };
    members.b.price = { input: 30, output: 30 };
    const perRow = (await planBatch(options)).estimate.cost / 50;
    const { asked, unasked, usage } = await batch({ ...options, maxCost: 7.5 * perRow });
    expect([asked, unasked, usage.unreportedCalls]).toEqual([7, 43, 7]);
    expect(usage.cost / perRow).toBeCloseTo(7, 0);
  },
);

it("notices another baseUrl, unless the run does not say what it was", async () => {
  const [{ options, members }, other] = [await setUp(1), await setUp(1)];
  await batch(options);
  members.b = other.members.b;
  await expect(batch(options)).rejects.toThrow(/panel has changed.*the baseUrl of "b"/);

  const run = fs.readFileSync(options.out, "utf8");
  expect(run).not.toContain("127.0.0.1");
  fs.writeFileSync(options.out, run.replaceAll(/,"baseUrlHash":"\w+"/g, ""));
  expect(await batch(options)).toMatchObject({ asked: 0 });
});

it("names the file when the disk is full, and resumes once it is not", async () => {
  const { options } = await setUp(2);
  vi.mocked(fs.appendFileSync).mockImplementationOnce(() => {
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  });
  const message = expect.stringContaining("run.jsonl");
  await expect(batch(options)).rejects.toMatchObject({ code: "disk-full", message });
  expect((await batch(options)).statuses.accept).toBe(2);
});
