import { setImmediate as nextTick } from "node:timers/promises";
import { AIMessage } from "@langchain/core/messages";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { panelWith, QUESTION, SURE } from "../../test/hosted.ts";
import { outageOf } from "../panel/outage.ts";

// Pauses go by the date. Deadlines and backoffs keep their real timers.
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

const stall = () => new Promise(() => {});
const http =
  (status, headers = {}) =>
  () => {
    throw Object.assign(new Error("No, sk-abcdefghijkl."), {
      status,
      headers: new Headers(headers),
    });
  };

function setUp(behaviour, memberOptions = {}, panelOptions = {}) {
  const model = vi.fn(behaviour);
  const panel = panelWith({ model, ...memberOptions }, { maxAttempts: 1, ...panelOptions });
  const ask = async (config) => (await panel.invoke(QUESTION, config)).members[0];
  const inTurn = async (count) => {
    for (let n = 1; n < count; n++) await ask();
    return ask();
  };
  const atOnce = (count) => Promise.all(Array.from({ length: count }, () => ask()));
  const skipPause = () => vi.setSystemTime(outageOf(panel).until);
  return { model, panel, ask, inTurn, atOnce, skipPause };
}

describe("a member that is down", () => {
  test.each([
    [401, "unauthorized"],
    [402, "quota-exhausted"],
    [404, "bad-request"],
    [429, "rate-limited"],
    [503, "provider-error"],
  ])("with HTTP %i fails fast as %s, and is named", async (status, code) => {
    const { model, panel, inTurn } = setUp(http(status));
    await inTurn(4);
    expect(outageOf(panel)).toBeUndefined();
    const error = { code, message: expect.stringMatching(/5 times in a row.*No, \[key\]/) };
    expect(await inTurn(20)).toMatchObject({ error, outage: true, attempts: 0 });
    expect(model).toHaveBeenCalledTimes(5);
    const causes = [{ member: "tested", ...error }];
    expect(outageOf(panel)).toEqual({ causes, until: Date.now() + 5000 });
  });

  test("does not make each queued question pay its timeout", async () => {
    const { model, atOnce } = setUp(stall, { maxConcurrency: 2 }, { timeoutMs: 20 });
    const codes = (await atOnce(60)).map(({ error }) => error.code);
    expect(codes).toEqual(Array(60).fill("timeout"));
    expect(model).toHaveBeenCalledTimes(6);
  });

  test("does not make a question wait for its rate limit", async () => {
    const { panel, ask } = setUp(http(401), { requestsPerMinute: 0.01 });
    const [{ breaker }] = panel.members;
    await ask();
    breaker.hold({ code: "rate-limited", message: "" }, 120_000, true);
    expect(await ask()).toMatchObject({ attempts: 0 });
  });

  test("is probed by one request, less and less often, and recovers by itself", async () => {
    const { model, panel, inTurn, atOnce, skipPause } = setUp(http(503));
    await inTurn(5);
    const pauses = [];
    for (let n = 0; n < 4; n++) {
      skipPause();
      await atOnce(3);
      pauses.push(outageOf(panel).until - Date.now());
    }
    expect([pauses, model.mock.calls.length]).toEqual([[10_000, 20_000, 30_000, 30_000], 9]);

    model.mockImplementation(() => SURE);
    skipPause();
    expect((await atOnce(3)).map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
    expect(outageOf(panel)).toBeUndefined();
  });

  test("keeps nobody waiting for a probe that may stall", async () => {
    const timeOut = () => Promise.reject(new DOMException("Too slow.", "TimeoutError"));
    const { model, ask, atOnce, skipPause } = setUp(timeOut);
    await atOnce(5);
    skipPause();
    const reply = Promise.withResolvers();
    model.mockReturnValue(reply.promise);
    const probe = ask();
    while (model.mock.calls.length < 6) await nextTick();
    expect(await ask()).toMatchObject({ error: { code: "timeout" }, attempts: 0 });
    reply.resolve(SURE);
    expect(await probe).toMatchObject({ status: "ok" });
  });

  test("is no outage of a panel whose quorum can spare it", async () => {
    const { panel, inTurn } = setUp(http(401), {}, { quorum: 2 });
    expect(await inTurn(6)).toMatchObject({ attempts: 0 });
    expect(outageOf(panel)).toBeUndefined();
  });

  test("may be one that cannot be loaded", async () => {
    const error = Object.assign(new Error(), { name: "LocalModelError", code: "model-not-found" });
    const panel = panelWith({ invoke() {}, likelihoods() {}, load: () => Promise.reject(error) });
    for (let n = 0; n < 5; n++) await panel.invoke(QUESTION);
    expect(outageOf(panel).causes).toMatchObject([{ code: "model-not-found" }]);
  });
});

describe("the breaker stays closed", () => {
  const ending = (finish_reason) => async () =>
    new AIMessage({ content: "Hm.", response_metadata: { finish_reason } });

  test.each([
    ["refused", ending("content_filter")],
    ["truncated", ending("length")],
    ["provider-error", ending("odd")],
    ["invalid-reply", ending("stop")],
    ["bad-request", http(400)],
    ["member-error", () => JSON.parse("{")],
  ])("after %s on one question after another", async (code, invoke) => {
    const panel = panelWith({ invoke }, { maxAttempts: 1 });
    for (let n = 0; n < 8; n++) {
      const [{ error, attempts, outage }] = (await panel.invoke(QUESTION)).members;
      expect([error.code, attempts, outage]).toEqual([code, 1, undefined]);
    }
  });

  test("while replies come between the failures", async () => {
    const { model, inTurn } = setUp(() => http(model.mock.calls.length % 5 ? 503 : 400)());
    await inTurn(20);
    expect(model).toHaveBeenCalledTimes(20);
  });

  test("through a blip that every call retries past", async () => {
    const blip = () => (model.mock.calls.length <= 20 ? http(503)() : SURE);
    const { model, atOnce } = setUp(blip, {}, { maxAttempts: 2 });
    expect((await atOnce(20)).map(({ status }) => status)).toEqual(Array(20).fill("ok"));
  });

  test("when all the samples of one question fail", async () => {
    const { panel, ask, inTurn } = setUp(http(503), { samples: 8 });
    await ask();
    expect(outageOf(panel)).toBeUndefined();
    await inTurn(4);
    expect(outageOf(panel).causes).toHaveLength(8);
  });

  test("when callers cancel", async () => {
    const { model, panel, ask } = setUp(stall);
    for (let n = 0; n < 6; n++) {
      const controller = new AbortController();
      model.mockImplementation(() => stall(controller.abort()));
      await expect(ask({ signal: controller.signal })).rejects.toThrow();
    }
    expect([outageOf(panel), model.mock.calls.length]).toEqual([undefined, 6]);
  });
});

test("a cancelled probe leaves the member down, and the next request probes", async () => {
  const { model, panel, ask, inTurn, skipPause } = setUp(http(503));
  await inTurn(5);
  skipPause();
  const controller = new AbortController();
  model.mockImplementation(() => stall(controller.abort()));
  await expect(ask({ signal: controller.signal })).rejects.toThrow();
  expect(outageOf(panel).causes).toMatchObject([{ code: "provider-error" }]);
  model.mockImplementation(() => SURE);
  expect([(await ask()).status, outageOf(panel)]).toEqual(["ok", undefined]);
});

describe("Retry-After", () => {
  test("that is longer than a call may take fails every question until it is over", async () => {
    const { model, panel, ask, inTurn, skipPause } = setUp(http(429, { "retry-after": "120" }));
    const error = { code: "rate-limited", message: expect.stringContaining("wait of 120 s") };
    expect(await inTurn(30)).toMatchObject({ error, outage: true, attempts: 0 });
    expect([model.mock.calls.length, outageOf(panel).until]).toEqual([1, Date.now() + 120_000]);
    model.mockImplementation(() => SURE);
    skipPause();
    expect([outageOf(panel), (await ask()).status]).toEqual([undefined, "ok"]);
  });

  test("that is shorter is waited out by other questions too, at no cost in attempts", async () => {
    const { model, panel, ask, atOnce } = setUp(http(429, { "retry-after-ms": "10" }), {
      maxConcurrency: 1,
    });
    await ask();
    model.mockImplementation(() => SURE);
    const waiting = atOnce(3);
    for (let n = 0; n < 20; n++) await nextTick();
    expect([outageOf(panel), model.mock.calls.length]).toEqual([undefined, 1]);
    vi.setSystemTime(Date.now() + 10);
    expect(await waiting).toMatchObject(Array(3).fill({ status: "ok", attempts: 1 }));
  });
});
