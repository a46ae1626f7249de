import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import { createAgent } from "langchain";
import { beforeEach, expect, test } from "vitest";
import { cascadeOptions } from "../../test/cascade.ts";
import { CLIENTS, panelWith, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { createPanel } from "../index.ts";
import { fakeMember } from "../testing/index.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

const tracer = trace.getTracer("test");
const spans = () => exporter.getFinishedSpans();
const named = (name) => spans().find((span) => span.name === name);
const parentOf = (span) =>
  spans().find((each) => each.spanContext().spanId === span.parentSpanContext?.spanId)?.name;
const written = () =>
  JSON.stringify(
    spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]),
  );

test("a panel's name is on each span", async () => {
  await panelWith(fakeMember(SURE), { name: "capitals" }).invoke(QUESTION);
  expect(spans().map(({ attributes }) => attributes["credalgraph.name"])).toEqual(
    Array(4).fill("capitals"),
  );
});

test.for(["invoke", "graph"])(
  "%s gives a span for the verdict and each member asked",
  async (how) => {
    const options = cascadeOptions();
    options.members.large.mockImplementation(() => {
      tracer.startSpan("inner").end();
      return { yes: 1 };
    });
    const panel = createPanel(options);
    await tracer.startActiveSpan("request", async (span) => {
      await (how === "graph" ? panel.graph : panel).invoke({ question: "hard" });
      span.end();
    });
    expect(spans().map((span) => [span.name, parentOf(span)])).toEqual([
      ["invoke_agent small", "verdict"],
      ["inner", "invoke_agent large"],
      ["invoke_agent large", "verdict"],
      ["verdict", "request"],
      ["request", undefined],
    ]);
  },
);

test("spans carry the model, its tokens and the ruling, but no text", async () => {
  const verdict = await panelWith(
    CLIENTS.openai((await serve((call) => stating(SURE, call))).url),
  ).invoke(QUESTION);
  const [{ usage, servedModel }] = verdict.members;
  expect(named("chat tested").attributes).toMatchObject({
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "openai",
    "gen_ai.request.model": "gpt-6-luna",
    "gen_ai.response.model": servedModel,
    "gen_ai.usage.input_tokens": usage.inputTokens,
  });
  const attributes = {
    "gen_ai.evaluation.score.label": "accept",
    "gen_ai.evaluation.score.value": 0.9,
  };
  expect(named("verdict").events).toMatchObject([{ name: "gen_ai.evaluation.result", attributes }]);
  expect(written()).not.toMatch(/France|Paris/);
});

test("a span names what its member does, and is a client's if that is remote", async () => {
  const { url } = await serve((call) => stating(SURE, call));
  const members = {
    chat: CLIENTS.openai(url),
    agent: createAgent({ model: CLIENTS.responses(url).model }),
    near: { embedDocuments: async (texts) => texts.map(({ length }) => [1, length]) },
    code: fakeMember(SURE),
  };
  await createPanel({ members, candidates: ["Paris", "Lyon"] }).invoke(QUESTION);
  expect(Object.fromEntries(spans().map(({ name, kind }) => [name, SpanKind[kind]]))).toEqual({
    "chat chat": "CLIENT",
    "invoke_agent agent": "INTERNAL",
    "embeddings near": "CLIENT",
    "invoke_agent code": "INTERNAL",
    verdict: "INTERNAL",
  });
});

test("text is recorded when asked for, and nothing when turned off", async () => {
  await panelWith(fakeMember(SURE), { telemetry: false }).invoke(QUESTION);
  expect(spans()).toEqual([]);
  await panelWith(fakeMember(SURE), { telemetry: { recordText: true } }).invoke(QUESTION);
  expect(written()).toMatch(/France.*Paris/);
});

test("a failure marks its span by its code alone", async () => {
  await panelWith(fakeMember(new Error("Paris is private"))).invoke(QUESTION);
  expect(named("invoke_agent tested")).toMatchObject({
    status: { code: SpanStatusCode.ERROR },
    attributes: { "error.type": "member-error" },
  });
  expect(written()).not.toMatch(/Paris/);
});

test("a cancelled question ends its span", async () => {
  const controller = new AbortController();
  const stalled = () => new Promise(() => controller.abort());
  await expect(
    panelWith(stalled).invoke(QUESTION, { signal: controller.signal }),
  ).rejects.toThrow();
  await expect.poll(() => named("verdict")?.status.code).toBe(SpanStatusCode.ERROR);
});
