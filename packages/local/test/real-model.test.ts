import type { AIMessageChunk } from "@langchain/core/messages";
import { beforeAll, expect, test } from "vitest";
import type { TokenLogprob } from "../src/chat/generate.ts";
import { ChatLocal, DEFAULT_MODELS } from "../src/index.ts";
import reference from "./fixtures/reference.json" with { type: "json" };

const model = new ChatLocal({ model: DEFAULT_MODELS[1], temperature: 0, maxTokens: 24 });

// The first run downloads 269 MB.
beforeAll(() => model.load(), 30 * 60_000);

// The reference is float32. Eight-bit arithmetic moves this model's scores by a few tenths, and by
// different tenths on different processors.
test.each(reference.likelihoods)(
  "scores $request.candidates as transformers does",
  async (expected) => {
    const { probabilities, inputTokens } = await model.likelihoods(expected.request);
    expect(inputTokens).toBe(expected.inputTokens);
    for (const [index, probability] of probabilities.entries()) {
      expect(Math.abs(Math.log(probability) - expected.logProbabilities[index]!)).toBeLessThan(1);
    }
  },
);

test("gives the log-probabilities that transformers does", async () => {
  const { messages, inputTokens, top } = reference.chat;
  const reply = await model.invoke(messages, { maxTokens: 1, logprobs: true, top_logprobs: 20 });
  const [first] = (reply.response_metadata.logprobs as { content: Required<TokenLogprob>[] })
    .content;
  expect(reply.usage_metadata?.input_tokens).toBe(inputTokens);
  expect(first!.top_logprobs).toHaveLength(20);
  expect(first).toMatchObject({ ...first!.top_logprobs[0], token: reply.text });
  for (const { token, logprob } of top) {
    const ours = first!.top_logprobs.find((entry) => entry.token === token);
    expect(Math.abs(ours!.logprob - logprob)).toBeLessThan(0.5);
  }
});

test("answers, and ends its turn", async () => {
  const reply = await model.invoke([
    ["system", "Answer in one short sentence."],
    ["human", "What is the capital of France?"],
  ]);
  expect(reply.text).toContain("Paris");
  expect(reply.response_metadata).toEqual({ model_name: model.model, finish_reason: "stop" });
});

test("streams the same reply, up to a stop sequence", async () => {
  const question = "What is the capital of France?";
  const whole = await model.invoke(question, { stop: [" is P"] });
  const chunks: AIMessageChunk[] = [];
  for await (const chunk of await model.stream(question, { stop: [" is P"] })) chunks.push(chunk);
  const joined = chunks.reduce((all, chunk) => all.concat(chunk));

  expect([whole.text, joined.text]).toEqual(["The capital of France", "The capital of France"]);
  expect(chunks.length).toBeGreaterThan(3);
  expect(joined.usage_metadata).toMatchObject(whole.usage_metadata!);
  expect(joined.response_metadata.finish_reason).toBe("stop");
});
