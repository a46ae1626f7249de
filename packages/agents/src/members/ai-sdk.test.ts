import { createOpenAI } from "@ai-sdk/openai";
import { wrapLanguageModel } from "ai";
import { describe, expect, test } from "vitest";
import { panelWith, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { createPanel, solver } from "../index.ts";

const apiKey = "a-secret-of-no-known-shape";
const provider = (baseURL) => createOpenAI({ baseURL, apiKey });

describe.each([
  ["Responses", (url) => provider(url)("gpt-6-luna")],
  ["Chat Completions", (url) => provider(url).chat("gpt-6-luna")],
])("OpenAI's provider, over %s", (_, modelAt) => {
  async function ask(input) {
    const server = await serve((call) => stating(SURE, call));
    const { members } = await panelWith(modelAt(server.url)).invoke(input);
    return { report: members[0], calls: server.calls };
  }

  test("is shown an image", async () => {
    const url = "data:image/png;base64,AAAA";
    const question = [{ role: "user", content: [{ type: "image_url", image_url: { url } }] }];
    expect((await ask({ question })).calls[0].prompt).toContain(url);
  });
});

test("a model under the SDK's middleware can be a solver", async () => {
  const { url } = await serve(() => "Six sevens.\nFinal answer: 42");
  const model = wrapLanguageModel({ model: provider(url).chat("m"), middleware: {} });
  const panel = createPanel({ members: { sdk: solver(model, { samples: 3 }) } });
  expect(await panel.invoke(QUESTION)).toMatchObject({ answer: "42", usage: { inputTokens: 300 } });
});

test("specification v2 is read too", async () => {
  const doGenerate = async () => ({
    content: [
      { type: "reasoning", text: '{"Paris": 0, "Lyon": 1}' },
      { type: "text", text: '{"Paris": 1, "Lyon": 0}' },
    ],
    finishReason: "stop",
    usage: { inputTokens: 9, outputTokens: 2, cachedInputTokens: 4 },
  });
  const model = {
    specificationVersion: "v2",
    provider: "x",
    modelId: "y",
    supportedUrls: {},
    doGenerate,
  };
  const { members } = await panelWith(model).invoke(QUESTION);
  const usage = { inputTokens: 9, outputTokens: 2, cacheReadTokens: 4 };
  expect(members[0]).toMatchObject({ probabilities: [1, 0], usage });
});

test("it has a list price only on its provider's own server", () => {
  const settingsAt = (url) => panelWith(provider(url)("gpt-4o")).settings.members[0];
  expect(settingsAt("https://api.openai.com/v1")).toMatchObject({
    model: "openai:gpt-4o",
    listPrice: {},
  });
  expect(settingsAt("http://127.0.0.1:1").listPrice).toBeUndefined();
});

test.each([
  ["a provider", provider("http://127.0.0.1:1"), /Call it/],
  ["an embedding model", provider("http://127.0.0.1:1").embedding("e"), /give "provider:model"/],
  ["an image model", provider("http://127.0.0.1:1").image("i"), /give "provider:model"/],
])("%s is refused at creation", (_, member, message) => {
  expect(() => panelWith(member)).toThrow(message);
});
