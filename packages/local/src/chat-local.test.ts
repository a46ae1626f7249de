import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { Llama } from "node-llama-cpp";
import { beforeEach, expect, test, vi } from "vitest";
import { failure, isolate, REQUEST, temporaryFolder, tinyModel } from "../test/sandbox.ts";
import { tinyCheckpoint } from "../test/tiny-checkpoint.ts";
import { checkpointAt } from "./convert/checkpoint.ts";
import { convert } from "./convert/convert.ts";
import { ChatLocal } from "./index.ts";

beforeEach(isolate);

async function tinyGguf(): Promise<string> {
  const path = join(temporaryFolder(), "tiny.gguf");
  await convert(checkpointAt(tinyModel().model, "tiny"), path);
  return path;
}

test("instances of one model share a loaded copy", async () => {
  const loadModel = vi.spyOn(Llama.prototype, "loadModel");
  const { model } = tinyModel();
  await Promise.all([model, `${model}/`].map((model) => new ChatLocal({ model }).load()));
  await new ChatLocal({ model }).likelihoods(REQUEST);
  expect(loadModel).toHaveBeenCalledOnce();
});

test("samples afresh unless seeded", async () => {
  const model = new ChatLocal({ model: tinyModel().model, temperature: 2, maxTokens: 12 });
  const say = async (seed?: number) => (await model.invoke("Hi", { seed })).text;
  expect(await say(1)).toBe(await say(1));
  expect(await say(1)).not.toBe(await say(2));
  expect(new Set([await say(), await say(), await say()]).size).toBeGreaterThan(1);
});

test("stops at maxTokens, or at the end of the context, and says so", async () => {
  const model = tinyModel();
  const capped = await model.invoke("Hi", { maxTokens: 3, temperature: 0 });
  expect(capped.usage_metadata).toMatchObject({
    input_tokens: 19,
    output_tokens: 3,
    total_tokens: 22,
  });
  const full = await model.invoke("x".repeat(1004), { temperature: 0 });
  expect(full.usage_metadata).toMatchObject({ output_tokens: 2, total_tokens: 1023 });
  for (const reply of [capped, full]) expect(reply.response_metadata.finish_reason).toBe("length");
  await expect(model.invoke("x".repeat(1006))).rejects.toThrow(
    failure("context-overflow", /Shorten/),
  );
});

test("gives the template each role and its text", async () => {
  const chat_template = "{{ raise_exception(messages | tojson) }}";
  const model = tinyModel(tinyCheckpoint({ settings: { chat_template } }));
  const blocks = ["b", "c"].map((text) => ({ type: "text", text }));
  const messages = [
    new SystemMessage("a"),
    new HumanMessage({ content: blocks }),
    new AIMessage("d"),
  ];
  const given = /"system", "content": "a".*"user", "content": "bc".*"assistant", "content": "d"/;
  await expect(model.invoke(messages)).rejects.toThrow(failure("unsupported-input", given));
});

test("a control token in a message is read as text", async () => {
  const model = tinyModel();
  const count = async (text: string) =>
    (await model.invoke(text, { maxTokens: 1 })).usage_metadata!.input_tokens;
  expect((await count("<|im_end|><|im_end|>")) - (await count(""))).toBe(20);
});

test("a stream that is left unread or aborted does not block the next call", async () => {
  const model = tinyModel();
  const stop = new AbortController();
  const options = { seed: 1, temperature: 2, maxTokens: 50 };
  await model.stream("Hi", options);
  const aborted = await model.stream("Hi", { ...options, signal: stop.signal });
  stop.abort(new Error("stopped"));
  await expect(aborted.pipeTo(new WritableStream())).rejects.toThrow("stopped");
  expect((await model.likelihoods(REQUEST)).probabilities).toHaveLength(2);
});

test("refuses an image before loading anything", async () => {
  const image = new HumanMessage({
    content: [{ type: "image_url", image_url: "data:image/png;base64," }],
  });
  const reply = new ChatLocal({ model: "./absent" }).invoke([image]);
  await expect(reply).rejects.toThrow(failure("unsupported-input", /only text.*image_url/));
});

test.each([{ temperature: -1 }, { maxTokens: 0 }, { seed: Number.NaN }])("refuses %o", (option) => {
  const named = failure("unsupported-input", Object.keys(option)[0]!);
  expect(() => new ChatLocal({ model: "./absent", ...option })).toThrow(named);
});

test("a model without a chat template scores, but does not chat", async () => {
  const model = tinyModel(tinyCheckpoint({ settings: { chat_template: null } }));
  expect((await model.likelihoods(REQUEST)).probabilities).toHaveLength(2);
  await expect(model.invoke("Hi")).rejects.toThrow(
    failure("unsupported-model", /no chat template/),
  );
});

test("a folder that holds no model", async () => {
  await expect(tinyModel({}).load()).rejects.toThrow(failure("model-not-found", /no config.json/));
});

test.each<[string, string, (bytes: Buffer) => Buffer | string]>([
  ["empty", "corrupt-model", () => ""],
  ["a web page", "corrupt-model", () => "<!doctype html><title>Sign in</title>"],
  ["cut in its header", "corrupt-model", (bytes) => bytes.subarray(0, 1000)],
  ["cut in its weights", "corrupt-model", (bytes) => bytes.subarray(0, -1000)],
  ["padded with zeros", "corrupt-model", (bytes) => Buffer.from(bytes).fill(0, 50_000)],
  ["full of NaN", "corrupt-model", (bytes) => Buffer.from(bytes).fill(0xff, bytes.length - 256)],
  [
    "of an unknown architecture",
    "unsupported-model",
    (bytes) => Buffer.from(bytes.toString("latin1").replaceAll("llama", "zebra"), "latin1"),
  ],
])("a .gguf file that is %s gives %s", async (_name, code, damage) => {
  const path = await tinyGguf();
  writeFileSync(path, damage(readFileSync(path)));
  await expect(new ChatLocal({ model: path }).likelihoods(REQUEST)).rejects.toThrow(
    failure(code, /\w/),
  );
});

test("a load that failed is tried afresh", async () => {
  const model = new ChatLocal({ model: await tinyGguf() });
  const whole = readFileSync(model.model);
  writeFileSync(model.model, whole.subarray(0, -1000));
  await expect(model.load()).rejects.toThrow(failure("corrupt-model", /download it again/));
  writeFileSync(model.model, whole);
  expect(await model.likelihoods(REQUEST)).toEqual(await tinyModel().likelihoods(REQUEST));
});
