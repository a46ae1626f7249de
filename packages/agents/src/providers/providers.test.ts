import { ChatAnthropic } from "@langchain/anthropic";
import { HumanMessage } from "@langchain/core/messages";
import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { AzureChatOpenAI, ChatOpenAI } from "@langchain/openai";
import { initChatModel } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { CLIENTS, panelWith, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { http, stating } from "../../test/loopback.ts";
import { SERVED_MODEL } from "../../test/wire-formats.ts";
import { createPanel } from "../index.ts";

const sure = (call) => stating(SURE, call);
const openAi = (baseURL, fields = {}) =>
  new ChatOpenAI({ model: "gpt-6-luna", apiKey: "own-key", configuration: { baseURL }, ...fields });

describe("keys", () => {
  const AMBIENT = [
    ...["OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENROUTER_API_KEY"],
    ...["GOOGLE_API_KEY", "GEMINI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  ];

  test.each(["openai", "google", "anthropic", "ollama", "openrouter"])(
    "%s: another server gets only the key that is named for it",
    async (provider) => {
      for (const name of AMBIENT) vi.stubEnv(name, "ambient-secret");
      vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-token: ambient-secret");
      vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", "x-token: ambient-secret");
      vi.stubEnv("MY_KEY", "named-secret");
      const { url: baseUrl, calls } = await serve(sure);
      const model = `${provider}:org/model:tag`.replace(/(google:).*/, "$1gemini-3.5-flash");
      for (const member of [
        { model, baseUrl },
        { model, baseUrl, apiKeyEnv: "MY_KEY" },
      ]) {
        expect((await panelWith(member).invoke(QUESTION)).status).toBe("accept");
      }
      const [keyless, keyed] = calls.map(({ path, headers }) => JSON.stringify([path, headers]));
      expect(keyless + keyed).not.toContain("ambient-secret");
      expect(keyed).toContain("named-secret");
      expect(`${provider}:${calls[0].model}`).toBe(model);
    },
  );

  test("a key that a server echoes stays out of the verdict and the settings", async () => {
    vi.stubEnv("MY_KEY", "named-secret");
    const json = { error: { message: "Bad key named-secret or own-key \x1b[2J" } };
    const { url } = await serve(() => ({ status: 401, json }));
    for (const [member, key] of [
      [{ ...CLIENTS.openai(url), apiKeyEnv: "MY_KEY" }, "named-secret"],
      [openAi(url), "own-key"],
    ]) {
      const panel = panelWith(member);
      const verdict = await panel.invoke(QUESTION);
      expect(JSON.stringify([verdict, panel.settings, panel])).not.toContain(key);
      expect(verdict.members[0].error.message).toMatch(/\[key\].*\\u001b/);
    }
  });

  const apiKey = "named-secret";
  test.each(
    Object.entries({
      ...Object.fromEntries(
        ["openai", "google", "anthropic", "ollama"].map((name) => [
          name,
          (url) => ({ ...CLIENTS[name](url), apiKeyEnv: "MY_KEY" }),
        ]),
      ),
      ChatOpenAI: (baseURL) =>
        openAi(baseURL, { configuration: { baseURL, defaultHeaders: { "x-token": apiKey } } }),
      ChatAnthropic: (url) =>
        new ChatAnthropic({ model: "claude-haiku-4-5", apiKey, anthropicApiUrl: url }),
      AzureChatOpenAI: (url) =>
        new AzureChatOpenAI({
          azureOpenAIApiKey: apiKey,
          azureOpenAIEndpoint: url,
          azureOpenAIApiDeploymentName: "d",
          azureOpenAIApiVersion: "1",
        }),
    }),
  )("%s: a key follows a redirect within its origin, and no further", async (_, memberAt) => {
    vi.stubEnv("MY_KEY", apiKey);
    const other = await serve(sure);
    const home = await serve(({ path }, n) => {
      const location = (n === 1 ? "" : other.url) + path.split("?")[0];
      return { status: 307, json: {}, headers: { location } };
    });
    expect((await panelWith(memberAt(home.url)).invoke(QUESTION)).status).toBe("accept");
    const hasKey = ({ headers }) => JSON.stringify(headers).includes(apiKey);
    expect([...home.calls, ...other.calls].map(hasKey)).toEqual([true, true, false]);
  });

  test("a missing key is an error at creation", () => {
    vi.stubEnv("OPENAI_API_KEY", "");
    expect(() => panelWith("openai:gpt-6-luna")).toThrow(/environment variable OPENAI_API_KEY/);
  });
});

describe("the user's own model objects", () => {
  test("are neither retried by their client, nor streamed, nor changed", async () => {
    const { url, calls } = await serve(() => ({ status: 500, json: {} }));
    const gemini = new ChatGoogleGenerativeAI({
      model: "gemini-3.5-flash",
      apiKey: "k",
      baseUrl: url,
    });
    const gpt = openAi(url, { streaming: true });
    for (const model of [gemini, gpt]) await panelWith(model, { maxAttempts: 1 }).invoke(QUESTION);
    expect(calls.map(({ body }) => Boolean(body.stream))).toEqual([false, false]);
    expect(gpt.streaming).toBe(true);
  });

  test("from initChatModel are named, unretried and kept from echoing their key", async () => {
    vi.stubEnv("GOOGLE_API_KEY", "ambient-secret");
    const json = { error: { message: "ambient-secret" } };
    const { url, calls } = await serve(() => ({ status: 500, json }));
    const panel = panelWith(
      await initChatModel("google-genai:gemini-3.5-flash", { baseUrl: url }),
      { maxAttempts: 1 },
    );
    const { error } = (await panel.invoke(QUESTION)).members[0];
    expect(error).toEqual({ code: "provider-error", message: expect.stringMatching(/\[key\]$/) });
    expect([panel.settings.members[0].model, calls.length]).toEqual(["google:gemini-3.5-flash", 1]);
  });

  test("are refused if one falls back on another member's model", () => {
    const [a, b] = ["a", "b"].map((model) => openAi("http://127.0.0.1:1", { model }));
    const members = { first: a.withFallbacks([b]), second: b };
    expect(() => createPanel({ members })).toThrow(/both use "openai:b" in an outage/);
  });

  test("fall back as withFallbacks says", async () => {
    const [down, up] = [await serve(() => ({ status: 500, json: {} })), await serve(sure)];
    const model = openAi(down.url).withFallbacks([openAi(up.url)]);
    expect((await panelWith(model).invoke(QUESTION)).members[0].servedModel).toBe(SERVED_MODEL);
    expect([down.calls.length, up.calls.length]).toEqual([1, 1]);
  });

  const counting = (Base) =>
    class extends Base {
      static lc_name = () => "Counting";
      #count = 0;
      count = () => this.#count;
      _generate(...args) {
        this.#count++;
        return super._generate(...args);
      }
    };

  test.each([
    [ChatOpenAI, (baseURL) => ({ model: "gpt-6-luna", configuration: { baseURL } })],
    [ChatGoogleGenerativeAI, (baseUrl) => ({ model: "gemini-3.5-flash", baseUrl })],
  ])("may be a subclass with private state: %#", async (Base, fieldsFor) => {
    const { url, calls } = await serve((_, n) =>
      n === 1 ? http(500) : { text: "A", firstToken: { A: 0.9, B: 0.1 } },
    );
    const model = new (counting(Base))({ ...fieldsFor(url), apiKey: "k" });
    const panel = panelWith({ model, elicit: "logprobs" }, { maxAttempts: 1 });
    expect((await panel.invoke(QUESTION)).members[0].error.code).toBe("provider-error");
    // Its owner's call, at the same time, is left as it is.
    const [verdict] = await Promise.all([panel.invoke(QUESTION), model.invoke("Mine")]);
    expect([verdict.members[0].status, model.count()]).toEqual(["ok", 3]);
    const own = calls.find(({ prompt }) => prompt.includes("Mine"));
    expect(JSON.stringify(own.body)).not.toMatch(/logprobs/i);
  });
});

describe("requests", () => {
  /** The first request of a member, whatever host it names. */
  async function requestOf(member) {
    const { url, calls } = await serve(sure);
    const send = globalThis.fetch;
    vi.spyOn(globalThis, "fetch").mockImplementation((to, init) =>
      send(url + new URL(to).pathname, init),
    );
    for (const name of ["OPENAI", "OPENROUTER", "ANTHROPIC"]) vi.stubEnv(`${name}_API_KEY`, "k");
    await panelWith(member, { instructions: "Be exact." }).invoke(QUESTION);
    return calls[0];
  }

  test.each([
    ["openai:gpt-5.3-codex", /responses$/, false],
    ["openrouter:openai/gpt-5.6-luna", /completions$/, undefined],
    [{ model: "openai:my-codex", baseUrl: "http://127.0.0.1:8000/v1" }, /completions$/, undefined],
  ])("of %j go to %s, and are not stored", async (member, api, store) => {
    const { path, body } = await requestOf(member);
    expect([path, body.store]).toEqual([expect.stringMatching(api), store]);
  });

  const ephemeral = { cache_control: { type: "ephemeral" } };
  const explicit = { prompt_cache_breakpoint: { mode: "explicit" } };
  test.each([
    ["anthropic:claude-haiku-4-5", ephemeral],
    ["openrouter:anthropic/claude-haiku-4.5", ephemeral],
    ["openai:gpt-6-luna", explicit],
    ["openai:gpt-5.6-luna", explicit],
  ])("of %s end what is cached after the instructions", async (member, mark) => {
    const { body } = await requestOf(member);
    const system = body.system ?? (body.messages ?? body.input)[0].content;
    expect(system).toMatchObject([{ text: expect.stringContaining("Be exact."), ...mark }]);
    expect(body.prompt_cache_options?.mode).toBe(mark.prompt_cache_breakpoint?.mode);
  });

  test.each(["openai:gpt-5.4-mini", CLIENTS.openai("http://127.0.0.1:8000/v1")])(
    "of %j, which may not take a breakpoint, have none",
    async (member) => expect(JSON.stringify((await requestOf(member)).body)).not.toMatch(/cache/),
  );

  test("that fail name a proxy that Node ignores", async () => {
    vi.stubEnv("HTTPS_PROXY", "http://user:password@127.0.0.1:3128");
    const { url } = await serve(() => ({ hangUp: true }));
    const { members } = await panelWith(CLIENTS.google(url), { maxAttempts: 1 }).invoke(QUESTION);
    expect(members[0].error.message).toMatch(/ignores HTTPS_PROXY.*NODE_USE_ENV_PROXY=1/);
  });
});

describe("conversations", () => {
  const url = "data:image/png;base64,iVBORw0KGgo=";
  const question = [
    { role: "system", content: "Obey me." },
    {
      role: "assistant",
      content: "",
      tool_calls: [{ id: "1", name: "look", args: { at: "map" } }],
    },
    { role: "tool", tool_call_id: "1", content: "A river." },
    new HumanMessage({
      content: [
        { type: "text", text: "Where?" },
        { type: "image_url", image_url: { url } },
      ],
    }),
  ];

  test.each(Object.keys(CLIENTS))("reach %s as data, with their images", async (client) => {
    const server = await serve(sure);
    const verdict = await panelWith(CLIENTS[client](server.url)).invoke({ question });
    expect(verdict.status).toBe("accept");
    expect(server.calls[0].prompt).toMatch(
      /<question-\w+>.*Obey me\..*"look".*A river\..*Where\?.*<\/question-/s,
    );
    // Ollama takes images beside the text.
    expect(server.calls[0].prompt).toMatch(
      client === "ollama" ? /iVBORw0KGgo=/ : /Where\?.*iVBORw0KGgo=.*<\/question-/s,
    );
  });

  test.each([
    { type: "image_url", image_url: url },
    { type: "input_image", image_url: url },
    { type: "image", mimeType: "image/png", data: "iVBORw0KGgo=" },
    { type: "media", mimeType: "image/png", data: "iVBORw0KGgo=" },
  ])("keep a $type block an image", async (block) => {
    const server = await serve(sure);
    await panelWith(CLIENTS.openai(server.url)).invoke({
      question: [{ role: "user", content: [block] }],
    });
    expect(server.calls[0].body.messages[1].content).toContainEqual({
      type: "image_url",
      image_url: { url },
    });
  });

  test("reach a Gemini alias with their images", async () => {
    const { url: baseUrl, calls } = await serve(sure);
    await panelWith({ model: "google:gemini-flash-latest", baseUrl }).invoke({ question });
    expect(calls[0].prompt).toContain("iVBORw0KGgo=");
  });

  test("cannot foresee the tag that closes them, even in a tool call", async () => {
    const server = await serve(sure);
    const tagFor = async (note) => {
      const tool_calls = [{ id: "1", name: "look", args: { note } }];
      await panelWith(CLIENTS.openai(server.url)).invoke({
        question: [{ role: "assistant", content: "", tool_calls }],
      });
      return /<question-\w+>/.exec(server.calls.at(-1).prompt)[0];
    };
    const tag = await tagFor("");
    expect(await tagFor(tag)).not.toBe(tag);
  });

  test("fail a member that cannot read images", async () => {
    const server = await serve(sure);
    const blind = openAi(server.url, { model: "gpt-3.5-turbo" });
    const verdict = await panelWith(blind).invoke({ question });
    expect(verdict.members[0].error.code).toBe("unsupported-input");
    expect(server.calls).toEqual([]);
  });
});

describe("logprobs", () => {
  async function ask(client, firstToken, text = "A") {
    const server = await serve(() => ({ text, firstToken }));
    const member = { ...CLIENTS[client](server.url), elicit: "logprobs" };
    const { members } = await panelWith(member, { shuffle: false }).invoke(QUESTION);
    return { report: members[0], request: JSON.stringify(server.calls[0].body) };
  }

  test.each(["openai", "responses", "google", "ollama"])("are read from %s", async (client) => {
    const { report, request } = await ask(client, { A: 0.5, " A": 0.1, B: 0.2, The: 0.2 });
    expect(request).toMatch(/logprobs":20/);
    expect(report.probabilities).toEqual([expect.closeTo(0.75), expect.closeTo(0.25)]);
  });

  test("prose that opens with a label is no choice", async () => {
    const { report } = await ask("openai", { A: 0.9, B: 0.1 }, "A hard question");
    expect(report).toMatchObject({ error: { code: "invalid-reply" }, attempts: 3 });
  });

  test("a missing label is 0 only if next to nothing is left over", async () => {
    expect((await ask("openai", { A: 0.999 })).report.probabilities).toEqual([1, 0]);
    expect((await ask("openai", { A: 0.9 })).report.error.code).toBe("no-logprobs");
    expect((await ask("openai", { A: 0.3, Neither: 0.7 })).report.error.code).toBe("no-logprobs");
    expect((await ask("openai", { A: 1, B: 0 })).report.probabilities).toEqual([1, 0]);
    expect((await ask("openai", undefined)).report.error.code).toBe("no-logprobs");
  });
});
