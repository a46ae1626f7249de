import { GoogleGenerativeAIEmbeddings } from "@langchain/google-genai";
import { AzureOpenAIEmbeddings, OpenAIEmbeddings } from "@langchain/openai";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { isolate } from "../../../../local/test/sandbox.ts";
import { http, loopback, type Reply } from "../../../test/loopback.ts";
import { EXAMPLES, WordCounts } from "../../../test/word-counts.ts";
import { tokensIn } from "../../calls/tokens.ts";
import { createPanel } from "../../create-panel.ts";
import { fingerprint } from "../../panel/settings.ts";

const apiKey = "key-for-tests";
const question = "Send money back, please";
const now = { "retry-after": "0" };
const numbered = (text: string) =>
  Array.from({ length: 175 }, (_, i) => `${text} ${"!".repeat(i)}`);
const MANY = { refund: numbered("money back"), delivery: numbered("late parcel") };

beforeEach(isolate);

/** Speaks OpenAI's and Google's formats. `fault` may answer a request in its place. */
async function serve(fault: (n: number) => Reply | false = () => false, delayMs = 0) {
  const counts = new WordCounts();
  const load = { now: 0, most: 0 };
  const server = await loopback(async ({ body }, n) => {
    load.most = Math.max(load.most, ++load.now);
    await new Promise(setImmediate);
    load.now--;
    const failure = fault(n);
    if (failure) return failure;
    const requests = body.requests as { content: { parts: { text: string }[] } }[] | undefined;
    const texts = requests?.map(({ content }) => content.parts[0]!.text) ?? body.input;
    const vectors = await counts.embedDocuments(texts as string[]);
    const json = requests
      ? { embeddings: vectors.map((values) => ({ values })) }
      : {
          data: vectors.map((embedding) => ({ embedding })),
          usage: { prompt_tokens: vectors.length },
        };
    return { status: 200, json };
  }, delayMs);
  onTestFinished(server.close);
  const openai = () =>
    new OpenAIEmbeddings({
      model: "m",
      apiKey,
      encodingFormat: "float",
      configuration: { baseURL: server.url },
    });
  const google = () =>
    new GoogleGenerativeAIEmbeddings({ model: "m", apiKey, baseUrl: server.url });
  return { url: server.url, calls: server.calls, embedded: counts.asked, load, openai, google };
}

const panelOf = (a, options = {}) =>
  createPanel({
    members: { a, b: () => ({ refund: 1 }) },
    candidates: Object.keys(EXAMPLES),
    ...options,
  });
const reportOf = async (panel) => (await panel.invoke({ question })).members[0];

describe.each(["openai", "google"] as const)("%s", (client) => {
  test.each([
    [503, "provider-error", 3],
    [429, "rate-limited", 3],
    [401, "unauthorized", 1],
  ])("a %i is %s, after %i requests", async (status, code, attempts) => {
    const details = [{ retryDelay: "0s" }];
    const server = await serve(
      (n) => n <= attempts && http(status, { message: `No, ${apiKey}`, details }, now),
    );
    const panel = panelOf({ model: server[client](), examples: EXAMPLES });
    const error = { code, message: expect.stringContaining("No, [key]") };
    expect(await reportOf(panel)).toMatchObject({ error, attempts, outage: true });
    expect(server.calls).toHaveLength(attempts);
  });

  test.each([
    ["timeout", { stall: true }],
    ["network-error", { hangUp: true }],
  ] as const)(
    "a %s is an outage that may be billed, and closes its socket",
    async (code, fault) => {
      const server = await serve(() => fault);
      const member = { model: server[client](), price: { input: 1, output: 0 } };
      const report = await reportOf(panelOf(member, { timeoutMs: 700, maxAttempts: 1 }));
      expect(report).toMatchObject({
        error: { code },
        outage: true,
        usage: { unreportedCalls: 1 },
      });
      await server.calls[0]!.closed;
    },
  );

  test("its key does not follow a redirect to another origin", async () => {
    const other = await serve();
    const headers = { location: other.url };
    const server = await serve(() => ({ status: 307, json: {}, headers }));
    expect((await reportOf(panelOf(server[client]()))).status).toBe("ok");
    expect(JSON.stringify(other.calls.map((call) => call.headers))).not.toContain(apiKey);
  });

  test("examples go in chunks under the member's limit, and a failure loses none", async () => {
    const server = await serve((n) => n === 4 && http(400));
    const panel = panelOf({ model: server[client](), examples: MANY, maxConcurrency: 1 });
    expect((await reportOf(panel)).status).toBe("failed");
    expect((await reportOf(panel)).status).toBe("ok");
    expect(server.load.most).toBe(1);
    expect(new Set(server.embedded).size).toBe(server.embedded.length);
    expect(process.stderr.write).toHaveBeenCalledWith(
      expect.stringMatching(/^Embedding .*352 texts/),
    );
  });

  test("a second start embeds no example, unless it is new", async () => {
    const server = await serve();
    const first = await reportOf(panelOf({ model: server[client](), examples: EXAMPLES }));
    const [signature] = server.embedded.splice(0);
    const second = await reportOf(panelOf({ model: server[client](), examples: EXAMPLES }));
    expect(second.probabilities).toEqual(first.probabilities);
    expect(server.embedded.splice(0)).toEqual([signature, question]);

    const examples = { ...EXAMPLES, refund: [...EXAMPLES.refund, "repay me"] };
    await reportOf(panelOf({ model: server[client](), examples }));
    expect(server.embedded).toEqual([signature, "repay me", question]);
  });
});

test("every request is counted, and an estimate never passes for reported tokens", async () => {
  const server = await serve();
  const usageOf = async (model) =>
    (await reportOf(panelOf({ model, examples: MANY, price: { input: 1e6, output: 0 } }))).usage;
  expect(await usageOf(server.openai())).toMatchObject({ calls: 6, inputTokens: 354, cost: 354 });
  expect(server.calls).toHaveLength(6);
  server.embedded.length = 0;
  expect(await usageOf(server.google())).toMatchObject({
    unreportedCalls: 6,
    inputTokens: 0,
    estimatedTokens: tokensIn(server.embedded),
    cost: null,
  });
});

test("the examples take none of the first question's time", async () => {
  const model = new WordCounts();
  let clock = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  const embed = model.embedDocuments.bind(model);
  model.embedDocuments = (texts) => {
    clock += 40_000;
    return embed(texts);
  };
  const report = await reportOf(panelOf({ model, examples: MANY }));
  expect(report).toMatchObject({ status: "ok", latencyMs: 40_000 });
});

describe("a fingerprint", () => {
  const google = (more) => new GoogleGenerativeAIEmbeddings({ model: "m", apiKey, ...more });
  const azure = (azureOpenAIApiDeploymentName) =>
    new AzureOpenAIEmbeddings({ apiKey, azureOpenAIApiDeploymentName });
  const profileFor = (settings) => ({
    version: 1,
    members: ["a", "b"],
    fingerprint: fingerprint(settings, ["a", "b"]),
    pool: { floor: 0.01, refits: [{ weights: [1, 1] }] },
    gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
    certificate: null,
  });

  test.each([
    [google({}), google({ taskType: "CLASSIFICATION" })],
    [google({ outputDimensionality: 256 }), google({ outputDimensionality: 768 })],
    [azure("small"), azure("large")],
  ])("tells an embedder's settings apart (%#)", (before, after) => {
    const profile = profileFor(panelOf(before).settings);
    expect(() => panelOf(before, { profile })).not.toThrow();
    expect(() => panelOf(after, { profile })).toThrow(/does not fit/);
  });

  test("from before they were recorded still matches", () => {
    const model = google({ taskType: "CLASSIFICATION" });
    const profile = {
      ...profileFor(panelOf(model).settings),
      fingerprint: "36d11e57229d7f5caff6a13812553fb7",
    };
    expect(() => panelOf(model, { profile })).not.toThrow();
  });
});
