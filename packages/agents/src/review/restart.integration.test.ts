import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";

const url = process.env.TEST_DATABASE_URL;
const PROGRAM = fileURLToPath(new URL("../../test/review-process.ts", import.meta.url));
const input = { question: "What is the capital of France?" };
const candidates = ["Paris", "Lyon"];

if (!url) console.warn("Skipped the restart tests: set TEST_DATABASE_URL, or source .ci/postgres.");

describe.skipIf(!url)("across real processes, on PostgreSQL (needs TEST_DATABASE_URL)", () => {
  let saver: PostgresSaver;
  beforeAll(async () => {
    saver = PostgresSaver.fromConnString(url);
    await saver.setup();
  });
  afterAll(() => saver.end());

  /** Three models. Asked twice, `a` would come round to the others and the panel would accept. */
  async function workflow(options: { candidates?: string[]; stallsOnce?: string[] }) {
    const asked: string[] = [];
    const server = await serve((call) => {
      const work = `${call.model} ${call.options.length > 0 ? "rates" : "proposes"}`;
      const isRepeat = asked.includes(work);
      asked.push(work);
      if (!isRepeat && options.stallsOnce?.includes(work)) return { stall: true };
      if (call.options.length === 0) return JSON.stringify({ answers: candidates });
      return stating(call.model === "a" && !isRepeat ? { Lyon: 1 } : { Paris: 1 }, call);
    });
    const thread = randomUUID();
    onTestFinished(() => saver.deleteThread(thread));

    function start(job: object) {
      const all = { baseUrl: server.url, thread, candidates: options.candidates, ...job };
      const child = spawn(process.execPath, [PROGRAM, JSON.stringify(all)], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => void child.kill("SIGKILL"));
      return child;
    }

    async function saved(channel: string) {
      let count = 0;
      for await (const { pendingWrites } of saver.list({ configurable: { thread_id: thread } })) {
        count += pendingWrites.filter(([, name, value]) => name === channel && value).length;
      }
      return count;
    }

    /** Kills the run once `work` is in flight and the other two members' results are saved. */
    async function killDuring(work: string, channel: string, job: object) {
      const child = start(job);
      const isReady = async () => asked.includes(work) && (await saved(channel)) >= 2;
      await expect.poll(isReady, { timeout: 40_000 }).toBe(true);
      child.kill("SIGKILL");
      expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    }

    const run = async (job: object) => JSON.parse(await text(start(job).stdout));
    return { run, killDuring, asked: () => asked.toSorted() };
  }

  it("asks only the unfinished member after kill -9, and none after the interrupt", async () => {
    const { run, killDuring, asked } = await workflow({ candidates, stallsOnce: ["c rates"] });
    await killDuring("c rates", "reports", { input });
    const { verdict, __interrupt__ } = await run({});
    expect(verdict).toMatchObject({ status: "abstain", reason: "disagreement" });

    const { value } = __interrupt__[0];
    const { reviewId } = value;
    expect((await run({})).__interrupt__[0].value).toEqual(value);
    expect(await run({ reply: { reviewId, answer: "Nice" } })).toEqual({ error: "$ZodError" });
    const done = await run({ reply: { reviewId, answer: "Paris" } });
    expect(done.reviewed).toEqual({ status: "answered", answer: "Paris" });
    expect(done.verdict).toEqual(verdict);
    expect(asked()).toEqual(["a rates", "b rates", "c rates", "c rates"]);
  }, 120_000);

  it("keeps finished proposals and ratings of an open-ended question through two kills", async () => {
    const { run, killDuring, asked } = await workflow({ stallsOnce: ["a proposes", "c rates"] });
    await killDuring("a proposes", "__return__", { input });
    await killDuring("c rates", "reports", {});
    const { verdict, __interrupt__ } = await run({});
    expect(verdict).toMatchObject({ status: "abstain", reason: "disagreement" });
    expect(__interrupt__[0].value.choices.toSorted()).toEqual(["Lyon", "Paris"]);
    expect(asked()).toEqual([
      ...["a proposes", "a proposes", "a rates", "b proposes", "b rates"],
      ...["c proposes", "c rates", "c rates"],
    ]);
  }, 120_000);

  it("takes one of two processes' replies, under an advisory lock", async () => {
    const { run } = await workflow({ candidates });
    const { reviewId } = (await run({ input })).__interrupt__[0].value;
    const both = await Promise.all(
      candidates.map((answer) => run({ reply: { reviewId, answer } })),
    );
    const outcomes = both.map(({ error, reviewed }) => error ?? reviewed.status);
    expect(outcomes.toSorted()).toEqual(["answered", "review-not-pending"]);
  }, 120_000);
});
