import { execFile, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { ChatOpenAI } from "@langchain/openai";
import OpenAI from "openai";
import { zodResponseFormat } from "openai/helpers/zod";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { eventually } from "../../../test/client.ts";
import { canUse } from "../../../test/needs.ts";
import panel from "../../../test/panel.ts";
import { flakyPanel, serve, watchedPanel } from "../../../test/serve.ts";

const Invoice = z.object({ number: z.string(), total: z.number() });
const INVOICE = { number: "A-17", total: 120.5 };
const reader = {
  members: {
    ada: () => INVOICE,
    bo({ question }) {
      if (question === "broken") throw new Error("Down");
      return question === "split" ? { ...INVOICE, total: 99 } : INVOICE;
    },
  },
  maxAttempts: 1,
};

async function connect(options = {}, apiKey = "unused") {
  const api = await serve(options);
  const client = new OpenAI({ baseURL: `${api.url}/v1`, apiKey });
  return { api, client, chat: client.chat.completions };
}

const asking = (content, more = {}) => ({
  model: "default",
  messages: [{ role: "user", content }],
  ...more,
});

test("an accepted answer is the content, and anything else a refusal that waits for review", async () => {
  const { api, chat } = await connect();
  const unused = { temperature: 0, max_tokens: 5, n: 1, tools: [], stop: null, logprobs: false };
  expect(await chat.create(asking("sure", unused))).toMatchObject({
    object: "chat.completion",
    model: "default",
    choices: [{ message: { content: "yes", refusal: null }, finish_reason: "stop" }],
    verdict: { status: "accept" },
    reviewId: null,
  });
  expect((await chat.create(asking("vague"))).choices[0].message.refusal).toMatch(/^Needs clarif/);

  const { choices, reviewId } = await chat.create(asking("split", { metadata: { ticket: "7" } }));
  expect(choices[0].message).toMatchObject({
    content: null,
    refusal: expect.stringMatching(/^Abstained: ada gives/),
  });
  const review = (await api.get(`/v1/reviews/${reviewId}`)).body;
  expect(review).toMatchObject({ metadata: { ticket: "7" }, verdict: { status: "abstain" } });
});

test("a schema may hold arrays and nulls, as the client's strict form has them", async () => {
  const Order = z.object({
    tags: z.array(z.enum(["rush", "gift"])),
    lines: z.array(z.object({ sku: z.string(), count: z.int(), note: z.string().nullable() })),
    returns: z.array(z.string()),
  });
  const lines = [
    { sku: "Käse", count: 2, note: null },
    { sku: "茶", count: 1, note: "loose" },
  ];
  const order = { tags: ["gift"], lines, returns: [] };
  const members = { ada: () => order, bo: () => ({ ...order, lines: lines.toReversed() }) };
  const { chat } = await connect({ panel: { members } });
  const format = { response_format: zodResponseFormat(Order, "order") };
  for (const rules of [{}, { matchBy: { lines: "sku" } }]) {
    const { choices } = await chat.parse(asking("An order", { ...format, ...rules }));
    expect(choices[0].message.parsed).toEqual({ ...order, lines: expect.arrayContaining(lines) });
  }
});

test("a json_schema is a record, whether parsed, streamed or asked through LangChain", async () => {
  const { api, chat } = await connect({ panel: reader });
  const format = { response_format: zodResponseFormat(Invoice, "invoice") };
  const streaming = (body) =>
    chat.stream({ ...body, stream_options: { include_usage: true } }).finalChatCompletion();
  for (const ask of [(body) => chat.parse(body), streaming]) {
    expect(await ask(asking("sure", format))).toMatchObject({
      choices: [{ message: { parsed: INVOICE } }],
      usage: { total_tokens: 0 },
    });
    expect(await ask(asking("split", format))).toMatchObject({
      choices: [{ message: { parsed: null, refusal: expect.stringContaining('"total"') } }],
      verdict: { unsure: ["total"] },
      reviewId: expect.any(String),
    });
  }
  const configuration = { baseURL: `${api.url}/v1` };
  const model = new ChatOpenAI({ model: "default", apiKey: "unused", configuration });
  expect(await model.withStructuredOutput(Invoice).invoke("sure")).toEqual(INVOICE);
});

test("an unavailable panel is a 503, which a client repeats only under a key", async () => {
  const { calls, panel } = flakyPanel();
  const { chat } = await connect({ panel });
  for (const stream of [false, true]) {
    await expect(chat.create(asking("sure", { stream }))).rejects.toMatchObject({
      status: 503,
      type: "server_error",
      code: "unavailable",
      error: {
        message: expect.stringContaining("bo failed"),
        verdict: { reason: "no-quorum" },
        reviewId: expect.any(String),
      },
    });
  }
  expect(calls()).toEqual([2, 2]);
  const keyed = { headers: { "Idempotency-Key": "k" }, maxRetries: 1 };
  await expect(chat.create(asking("sure"), keyed)).rejects.toMatchObject({ status: 503 });
  expect(calls()).toEqual([3, 4]);
});

test("system messages are the instructions, unless they would replace a policy", async () => {
  const ada = vi.fn(panel.members.ada);
  const open = { ...panel, members: { ...panel.members, ada } };
  const strict = { ...open, instructions: "Refund within 30 days." };
  const messages = [
    { role: "system", content: "Be fair." },
    { role: "developer", content: [{ type: "text", text: "Be brief." }] },
    { role: "user", content: [{ type: "text", text: "sure" }] },
  ];
  const asked = { question: "sure", instructions: "Be fair.\n\nBe brief." };

  const { chat } = await connect({ panel: open, panels: { strict } });
  await chat.create({ model: "default", messages });
  expect(ada.mock.lastCall[0]).toMatchObject(asked);
  await expect(chat.create({ model: "strict", messages })).rejects.toThrow(
    /400 .*system message.*--allow-instructions/,
  );
  await chat.create({ model: "strict", messages: [{ role: "system", content: "" }, messages[2]] });
  expect(ada.mock.lastCall[0].instructions).toBe(strict.instructions);

  const allowing = await connect({ panel: strict, allowInstructions: true });
  await allowing.chat.create({ model: "default", messages });
  expect(ada.mock.lastCall[0]).toMatchObject(asked);
});

test("a client may hang up, and may send back the replies that it was given", async () => {
  const { calls, panel } = watchedPanel();
  const { chat } = await connect({ panel });
  const hangUp = new AbortController();
  const waiting = chat.create(asking("wait 60000"), { signal: hangUp.signal });
  await eventually(() => expect(calls).toHaveLength(1));
  hangUp.abort();
  await expect(waiting).rejects.toThrow(/aborted/);
  await eventually(() => expect(calls[0].aborted).toBe(true));

  const first = asking("vague");
  const { message } = (await chat.parse(first)).choices[0];
  const messages = [...first.messages, message, { role: "user", content: "And now?" }];
  expect((await chat.create({ ...first, messages })).verdict.status).toBe("clarify");
});

test("what cannot be honoured is refused by name, before any member is asked", async () => {
  const { calls, panel } = watchedPanel();
  const { api, chat } = await connect({ panel });
  const image = { type: "image_url", image_url: { url: `${api.url}/cat.png` } };
  const refused = {
    tools: [{ type: "function", function: { name: "refund" } }],
    tool_choice: "required",
    n: 2,
    logprobs: true,
    stop: "\n",
    modalities: ["text", "audio"],
    web_search_options: {},
    response_format: { type: "json_object" },
    messages: [{ role: "user", content: [image] }],
    temprature: 0,
  };
  for (const [param, value] of Object.entries(refused)) {
    await expect(chat.create(asking("sure", { [param]: value }))).rejects.toMatchObject({
      status: 400,
      type: "invalid_request_error",
      param,
      message: expect.stringContaining(param),
    });
  }
  expect(calls).toEqual([]);
});

test("the panels are the models, for those who have the key", async () => {
  const { api, client, chat } = await connect({ panels: { reader }, apiKey: "secret" }, "secret");
  expect((await client.models.list()).data.map(({ id }) => id)).toEqual(["default", "reader"]);
  expect(await client.models.retrieve("reader")).toMatchObject({ id: "reader", object: "model" });
  await expect(chat.create(asking("sure", { model: "gpt-6" }))).rejects.toThrow(
    /404 .*"default", "reader"/,
  );
  const stranger = new OpenAI({ baseURL: `${api.url}/v1`, apiKey: "wrong" });
  await expect(stranger.models.list()).rejects.toMatchObject({ status: 401, param: null });
});

const python = process.env.TEST_PYTHON ?? "python3";
const hasClient = spawnSync(python, ["-c", "import openai"]).status === 0;

test.runIf(canUse("Python with openai", "TEST_PYTHON", hasClient))("Python's client", async () => {
  const { url } = await serve({ panel: reader });
  const run = async (path) => {
    const script = fileURLToPath(new URL(path, import.meta.url));
    const env = { ...process.env, CREDALGRAPH_URL: url, no_proxy: "*" };
    return (await promisify(execFile)(python, [script], { env })).stdout.trim();
  };
  expect(await run("../../../../../examples/openai_client.py")).toBe("number='A-17' total=120.5");
  expect(JSON.parse(await run("../../../test/stream.py"))).toEqual({
    models: ["default"],
    outcomes: [
      { status: "accept", value: INVOICE, refusal: null },
      { status: "abstain", value: null, refusal: expect.stringContaining('"total"') },
      { error: "InternalServerError", code: "unavailable", param: null },
      { error: "BadRequestError", code: "invalid-input", param: "n" },
      { error: "NotFoundError", code: "not-found", param: null },
    ],
  });
});
