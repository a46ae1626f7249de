import { once } from "node:events";
import { createServer } from "node:http";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { RunnableLambda } from "@langchain/core/runnables";
import { ChatOllama } from "@langchain/ollama";
import { createGateway } from "ai";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { panelWith, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { http, stating } from "../../test/loopback.ts";
import { ALL_CLIENTS as CLIENTS, chatOpenAi, KEY } from "../../test/other-clients.ts";
import { SERVED_MODEL } from "../../test/wire-formats.ts";
import { solver } from "../index.ts";

const DRAFT = { Paris: 0.1, Lyon: 0.9 };
const OUTAGES = [
  "HTTP 500",
  "HTTP 429",
  "a bad key",
  "an unknown model",
  "no credit",
  "a dropped connection",
];

// The shortest backoff.
beforeEach(() => void vi.spyOn(Math, "random").mockReturnValue(0));

async function ask(client, reply, options = {}) {
  const server = await serve(reply);
  const verdict = await panelWith(CLIENTS[client](server.url), options).invoke(QUESTION);
  return { verdict, report: verdict.members[0], calls: server.calls };
}

describe.each(Object.keys(CLIENTS))("through the %s client", (client) => {
  test.each([
    ["a plain reply", (call) => stating(SURE, call)],
    ["a draft in a think block", (c) => `<think>${stating(DRAFT, c)}</think>${stating(SURE, c)}`],
    ["a draft in a thought", (c) => ({ text: stating(SURE, c), thinking: stating(DRAFT, c) })],
  ])("%s gives the true answer, and thinking is billed", async (_, reply) => {
    const { verdict, report, calls } = await ask(client, reply);
    expect(verdict.answer).toBe("Paris");
    expect(report).toMatchObject({
      probabilities: [0.9, 0.1],
      attempts: 1,
      servedModel: SERVED_MODEL,
    });
    expect(report.usage).toEqual({ calls: 1, inputTokens: 100, outputTokens: 30, cost: null });
    // These two always stream, and Mistral's has a temperature of its own.
    if (client === "mistral" || client === "ChatOllama") return;
    expect(JSON.stringify(calls[0].body)).not.toMatch(/temperature|top_p|logprobs"|"stream":true/);
  });

  test.each([
    ["HTTP 500", () => http(500), "provider-error", 2],
    ["HTTP 429", () => http(429), "rate-limited", 2],
    ["a bad key", () => http(401), "unauthorized", 1],
    ["an unknown model", () => http(404, { message: "model 'm' not found" }), "bad-request", 1],
    ["no credit", () => http(402), "quota-exhausted", 1],
    ["a dropped connection", () => ({ hangUp: true }), "network-error", 2],
    ["an empty reply", () => "", "empty-reply", 2],
    ["prose", () => "Surely Paris, I would say.", "invalid-reply", 2],
    ["a refusal", () => ({ text: "I won't.", ending: "refusal" }), "refused", 1],
    ["a cut-off reply", (c) => ({ text: stating(SURE, c), ending: "truncated" }), "truncated", 2],
    ["an unknown ending", (c) => ({ text: stating(SURE, c), ending: "odd" }), "provider-error", 2],
  ])("%s names the member, and nothing is accepted", async (name, reply, code, attempts) => {
    const { verdict, report, calls } = await ask(client, reply, { maxAttempts: 2 });
    expect(report.outage ?? false).toBe(OUTAGES.includes(name));
    expect(report).toMatchObject({ id: "tested", status: "failed", error: { code }, attempts });
    expect(calls).toHaveLength(attempts);
    expect(verdict).toMatchObject({ status: "unavailable", answer: null });
  });

  test("a stall times out, and its socket is closed", async () => {
    const { report, calls } = await ask(client, () => ({ stall: true }), { timeoutMs: 700 });
    expect(report).toMatchObject({ error: { code: "timeout" }, attempts: 1 });
    await calls[0].closed;
  });

  test.each([
    ["a stall", { stall: true }, 1],
    ["a dropped connection", { hangUp: true }, 1],
    ["HTTP 429", http(429), undefined],
  ])("after %s, the calls that may be billed are counted", async (_, reply, unreportedCalls) => {
    const { url } = await serve(() => reply);
    const member = { ...CLIENTS[client](url), price: { input: 1, output: 1 } };
    const { usage } = await panelWith(member, { timeoutMs: 200, maxAttempts: 1 }).invoke(QUESTION);
    expect(usage.unreportedCalls).toBe(unreportedCalls);
  });

  test("the caller's signal rejects the call, and closes its socket", async () => {
    const server = await serve(() => ({ stall: true }));
    const controller = new AbortController();
    const asking = panelWith(CLIENTS[client](server.url)).invoke(QUESTION, {
      signal: controller.signal,
    });
    const rejected = expect(asking).rejects.toThrow("enough");
    await vi.waitUntil(() => server.calls.length, 20_000);
    controller.abort(new Error("enough"));
    await Promise.all([rejected, server.calls[0].closed]);
  });

  test("an incoherent reply is asked again with the reason", async () => {
    const reply = (call, n) => stating(n === 1 ? { Paris: 0.9, Lyon: 0.4 } : SURE, call);
    const { report, calls } = await ask(client, reply);
    expect(calls[1].prompt).toMatch(/1\.3/);
    expect(report).toMatchObject({ probabilities: [0.9, 0.1], usage: { inputTokens: 200 } });
  });
});

test.each([
  ["bedrock", "model_context_window_exceeded", "truncated"],
  ["bedrock", "guardrail_intervened", "refused"],
  ["bedrock", "stop_sequence", undefined],
  ["mistral", "model_length", "truncated"],
  ["openai", "eos", undefined],
  ["openai", "COMPLETE", undefined],
  ["openai", null, undefined],
  ["ollama", null, undefined],
])("%s ending with %s gives the error %s", async (client, word, code) => {
  const reply = (call) => ({ text: stating(SURE, call), word });
  expect((await ask(client, reply, { maxAttempts: 1 })).report.error?.code).toBe(code);
});

describe.each(["responses", "sdkResponses", "sdkWrapped"])("the Responses API, by %s", (client) => {
  test("does not keep the question, and its commentary is no answer", async () => {
    const reply = (call) => ({ text: stating(SURE, call), commentary: stating(DRAFT, call) });
    const { report, calls } = await ask(client, reply);
    expect(calls[0].body.store).toBe(false);
    expect(report).toMatchObject({ probabilities: [0.9, 0.1], attempts: 1 });
  });

  test("is tried again after a server_error", async () => {
    const error = { message: "It failed.", code: "server_error", type: "server_error" };
    const fault = {
      status: 200,
      json: { object: "response", status: "failed", error, output: [] },
    };
    const { report } = await ask(client, (call, n) => (n === 1 ? fault : stating(SURE, call)));
    expect(report).toMatchObject({ status: "ok", attempts: 2 });
  });
});

describe("a key", () => {
  const hidden = {
    "a wrapped AI SDK model": (url) => CLIENTS.sdkWrapped(url).model,
    "a chain": (url) => solver(chatOpenAi(url).pipe(new StringOutputParser())),
    "a model inside a lambda": (url) =>
      solver(RunnableLambda.from(() => chatOpenAi(url).invoke("?"))),
    "a model inside a function": (url) => () => chatOpenAi(url).invoke("?"),
  };

  test.each(Object.keys(hidden))("of %s is hidden, also once the breaker is open", async (name) => {
    const { url } = await serve(() => http(401, { message: `Wrong key ${KEY}` }));
    const panel = panelWith(hidden[name](url));
    for (let n = 0; n < 6; n++) {
      const verdict = JSON.stringify(await panel.invoke(QUESTION));
      expect(verdict).toContain("Wrong key [key]");
      expect(verdict).not.toContain(KEY);
    }
  });

  test.each(["sdkChat", "sdkWrapped"])("of %s follows a redirect only at home", async (client) => {
    const to = (location) => ({ status: 307, json: {}, headers: { location } });
    const other = await serve((call, n) => (n === 1 ? to(call.path) : stating(SURE, call)));
    const { report, calls } = await ask(client, ({ path }, n) =>
      to(n === 1 ? path : other.url + path),
    );
    expect(report.status).toBe("ok");
    expect(calls.map(({ headers }) => headers["x-api-key"])).toEqual([KEY, KEY]);
    expect(JSON.stringify(other.calls.map(({ headers }) => headers))).not.toContain(KEY);
  });
});

test("the AI SDK's gateway waits as long as it is told to", async () => {
  const { url, calls } = await serve(() => http(429, {}, { "retry-after": "3600" }));
  const model = createGateway({ baseURL: url, apiKey: KEY })("openai/gpt-6-luna");
  const { members } = await panelWith(model).invoke(QUESTION);
  expect([members[0].error.code, calls.length]).toEqual(["rate-limited", 1]);
});

describe("caching", () => {
  test.each(["openai", "responses", "google", "anthropic", "bedrock"])(
    "%s: cached tokens are counted, and priced as such",
    async (client) => {
      const server = await serve((call) => ({ text: stating(SURE, call), cached: 80 }));
      const price = { input: 1000, output: 2000, cacheRead: 100 };
      const panel = panelWith({ ...CLIENTS[client](server.url), price });
      expect((await panel.invoke(QUESTION)).usage).toMatchObject({
        inputTokens: 100,
        cacheReadTokens: 80,
        cost: expect.closeTo(0.02 + 0.008 + 0.06, 9),
      });
    },
  );

  test.each([
    ["global.anthropic.claude-haiku-4-5", [{ cachePoint: { type: "default" } }]],
    ["meta.llama3-70b", []],
  ])("Bedrock's %s gets the cache points %j", async (model, points) => {
    const { url, calls } = await serve((call) => stating(SURE, call));
    await panelWith(CLIENTS.bedrock(url, model)).invoke(QUESTION);
    expect(calls[0].body.system.slice(1)).toEqual(points);
  });
});

test.each(["google", "ollama", "ChatOllama", "bedrock"])(
  "%s is sent no image by URL",
  async (client) => {
    const { url, calls } = await serve((call) => stating(SURE, call));
    const content = [{ type: "image_url", image_url: { url: `${url}/map.png` } }];
    const { members } = await panelWith(CLIENTS[client](url)).invoke({
      question: [{ role: "user", content }],
    });
    expect([members[0].error.code, calls]).toEqual(["unsupported-input", []]);
  },
);

describe("waiting", () => {
  const quota = (quotaId, retryDelay) =>
    http(429, {
      message: "You exceeded your current quota, please check your plan and billing details.",
      details: [{ violations: [{ quotaId }] }, { retryDelay }],
    });

  test.each([
    ["openai", http(429, {}, { "retry-after": "1" }), 1000],
    ["openai", http(503, {}, { "retry-after-ms": "700", "retry-after": "90" }), 700],
    ["sdkWrapped", http(429, {}, { "retry-after-ms": "300" }), 300],
    ["anthropic", http(529, {}, { "retry-after": "1" }), 1000],
    ["google", quota("RequestsPerMinute", "0.7s"), 700],
    ["google", http(503, {}, { "retry-after-ms": "300" }), 300],
    ["bedrock", http(429, {}, { "retry-after-ms": "300" }), 300],
  ])("%s waits as long as it is told to", async (client, fault, waitMs) => {
    const { verdict, calls } = await ask(client, (c, n) => (n === 1 ? fault : stating(SURE, c)));
    expect(verdict.status).toBe("accept");
    expect(calls[1].at - calls[0].at).toBeGreaterThan(waitMs - 5);
  });

  test.each([
    ["openai", http(429, { type: "insufficient_quota" }), "quota-exhausted"],
    ["openai", http(429, { code: "project_spend_limit_exceeded" }), "quota-exhausted"],
    ["openai", http(429, {}, { "retry-after": "3600" }), "rate-limited"],
    ["openai", http(500, {}, { "x-should-retry": "false" }), "provider-error"],
    ["openai", http(400, { message: "Over the maximum context length." }), "context-overflow"],
    ["openai", http(200, { code: 402 }), "quota-exhausted"],
    ["sdkChat", http(200, { code: 402 }), "quota-exhausted"],
    ["sdkResponses", http(400), "bad-request"],
    [
      "google",
      http(400, { message: "The input token count (9) exceeds the maximum" }),
      "context-overflow",
    ],
    ["google", quota("RequestsPerDay", "1s"), "quota-exhausted"],
    ["google", http(400, { details: [{ reason: "API_KEY_INVALID" }] }), "unauthorized"],
    ["openai", http(403, { message: "m requires moderation. Your input was flagged." }), "refused"],
    ["openai", http(400, { code: "content_filter" }), "refused"],
    ["openai", http(403, { message: "You are not allowed to request logprobs" }), "no-logprobs"],
    ["google", http(400, { message: "Logprobs is not enabled for this model" }), "no-logprobs"],
    ["openai", http(400, { type: "exceed_context_size_error" }), "context-overflow"],
    [
      "bedrock",
      http(400, { message: "Input is too long for requested model." }),
      "context-overflow",
    ],
    [
      "anthropic",
      http(400, { message: "You have reached your specified API usage limits." }),
      "quota-exhausted",
    ],
  ])("%s does not try again where that cannot help: %#", async (client, fault, code) => {
    expect((await ask(client, () => fault)).report).toMatchObject({ error: { code }, attempts: 1 });
  });

  test.each([
    http(200, { code: 502 }),
    { status: 200, json: { choices: [] } },
    http(404, { message: "Provider returned error", code: 404 }),
  ])("an error that a router passes on is tried again: %#", async (fault) => {
    for (const client of ["openai", "sdkChat"]) {
      const { report } = await ask(client, (call, n) => (n === 1 ? fault : stating(SURE, call)));
      expect(report).toMatchObject({ status: "ok", attempts: 2 });
    }
  });

  test("a Gemini reply that is all thinking is truncated, and billed", async () => {
    const usageMetadata = { promptTokenCount: 100, totalTokenCount: 8100 };
    const json = { candidates: [{ finishReason: "MAX_TOKENS" }], usageMetadata };
    const { report } = await ask("google", () => ({ status: 200, json }), { maxAttempts: 1 });
    expect(report).toMatchObject({ error: { code: "truncated" }, usage: { outputTokens: 8000 } });
  });

  test("timeoutMs bounds all attempts together", async () => {
    const server = await serve(() => "No numbers here.", 400);
    const panel = panelWith(CLIENTS.openai(server.url), { timeoutMs: 1000, maxAttempts: 50 });
    expect((await panel.invoke(QUESTION)).members[0].error.code).toBe("timeout");
    expect(server.calls.length).toBeLessThanOrEqual(3);
  });
});

test("ChatOllama goes on streaming when another call to the same model is cancelled", async () => {
  const line = (content, done) =>
    `${JSON.stringify({ message: { role: "assistant", content }, done, done_reason: "stop" })}\n`;
  const server = createServer((_, response) => {
    response.write(line('{"A": 0.5, ', false));
    void vi
      .waitFor(() => expect(model.client.ongoingStreamedRequests).toHaveLength(1))
      // What the client does when it sees any call's signal. It ends all of the model's streams.
      .then(() => model.client.abort())
      .then(() => response.end(line('"B": 0.5}', true)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const model = new ChatOllama({ model: "tiny", baseUrl });
  const { members } = await panelWith(model).invoke(QUESTION);
  expect(members[0]).toMatchObject({ status: "ok", attempts: 1 });
});
