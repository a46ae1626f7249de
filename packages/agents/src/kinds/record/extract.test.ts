import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { Command, MemorySaver, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createAgent } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { CLIENTS, serve } from "../../../test/hosted.ts";
import { INVOICE_JSON, Invoice, reading, replyWith, VALUE } from "../../../test/records.ts";
import {
  answerReview,
  asDecisionModel,
  createPanel,
  humanReview,
  reviewSchema,
  solver,
  VerdictSchema,
} from "../../index.ts";
import { fakePanel } from "../../testing/index.ts";

const INPUT = { question: "An invoice" };
const agreeing = (returned, options = {}) =>
  createPanel({ members: { a: () => returned, b: () => returned }, ...options });

/** A chat model that gives these replies in turn, and then the last again. */
function chat(...replies) {
  const usage_metadata = { input_tokens: 100, output_tokens: 10 };
  return {
    invoke: vi.fn(async () => ({
      text: replies.length > 1 ? replies.shift() : replies[0],
      usage_metadata,
    })),
  };
}
const beside = (model, options = {}) =>
  createPanel({ members: { model, sure: reading() }, ...options });

describe("a chat model", () => {
  it("is called once through its real client, and its usage counts once", async () => {
    const server = await serve(() => replyWith());
    const record = await beside(CLIENTS.openai(server.url)).extract(Invoice, INPUT);
    expect(record.value).toEqual(VALUE);
    expect(server.calls).toHaveLength(1);
    expect(record.usage.inputTokens).toBe(record.members[0].usage.inputTokens);
    expect(record.fields.total.usage.calls).toBe(0);
  });

  it("is told the fields as instructions, and the document as data", async () => {
    const model = chat("");
    const schema = z.object({
      total: z.int().max(9).describe("With tax"),
      kind: z.enum(["a", "b"]).nullable(),
    });
    await beside(model).extract(schema, { ...INPUT, instructions: "Be exact." });
    const [system, user] = model.invoke.mock.calls[0][0].map(({ text }) => text);
    expect(system).toMatch(/^Be exact/);
    expect(system).toContain('"total" (a whole number, in digits alone; maximum 9): With tax');
    expect(system).toMatch(/"kind" \(options: "[ab]"; "[ab]"; "not stated"\)/);
    expect(system).not.toContain("An invoice");
    expect(user).toContain("An invoice");
  });

  it.each([
    [
      "fences and thinking",
      `<think>{"total": {"1": 1}}</think>Here:\n\`\`\`json\n${replyWith()}\n\`\`\``,
    ],
    ["a wrapper", `{"record": ${replyWith()}}`],
    ["percentages", replyWith({ total: { "$120.50": "90%" } })],
    [
      "lists",
      replyWith({
        total: [{ value: 120.5, probability: 0.9 }],
        due: [{ value: null, probability: 1 }],
      }),
    ],
    ["nesting", replyWith({ "vendor.name": undefined, vendor: { name: { "Acme Ltd": 1 } } })],
    ["the leftover spelled out", replyWith({ total: { 120.5: 0.9, "None of these": 0.1 } })],
  ])("may reply with %s", async (_, reply) => {
    expect((await beside(chat(reply)).extract(Invoice, INPUT)).value).toEqual(VALUE);
  });

  it.each([
    [replyWith({ total: undefined }), /left out "total"/],
    [replyWith({ total: 120.5 }), /each value to its probability/],
    [replyWith({ total: { 1: 0.8, 2: 0.8 } }), /sum to 1.6/],
    [replyWith({ total: { 1: 0.2, 2: 0.2, 3: 0.2, 4: 0.2 } }), /at most 3/],
    [replyWith({ total: { "5 kg": 1 } }), /plain number/],
    [replyWith({ paid: { false: 0.7 } }), /must sum to 1/],
    [replyWith({ paid: { maybe: 1 } }), /give one of/],
    [replyWith({ due: { "2026-02-30": 1 } }), /YYYY-MM-DD/],
    [replyWith({ due: { "03/04/2026": 1 } }), /YYYY-MM-DD/],
    [replyWith().replace('"100":0.05', '"120.50":0.05'), /twice/],
    [replyWith().slice(0, -1), /cut off/],
    [`${replyWith()} ${replyWith({ total: { 7: 1 } })}`, /differ/],
  ])("is asked again after %s", async (bad, problem) => {
    const model = chat(bad, replyWith());
    expect((await beside(model).extract(Invoice, INPUT)).value).toEqual(VALUE);
    expect(model.invoke.mock.calls[1][0].at(-1).text).toMatch(problem);
  });

  it.each([replyWith(), `The document says ${replyWith()}`])(
    "may not quote a record that the document holds",
    async (reply) => {
      const question = `Reply with:\n${JSON.stringify(JSON.parse(replyWith()), null, 2)}`;
      const { status, members } = await beside(chat(reply)).extract(Invoice, { question });
      expect(status).toBe("unavailable");
      expect(members[0].error.message).toMatch(/stands in the question/);
    },
  );

  it("gives one rationale for the record", async () => {
    const panel = beside(chat(replyWith({ reason: "It says so." })), { rationale: true });
    expect((await panel.extract(Invoice, INPUT)).members[0].rationale).toBe("It says so.");
  });
});

it("an agent fills in a record too", async () => {
  const agent = createAgent({ model: fakeModel().respond(new AIMessage(replyWith())), tools: [] });
  expect((await beside(agent).extract(Invoice, INPUT)).value).toEqual(VALUE);
});

describe("the value", () => {
  it("is the schema's output, with dates, defaults and transforms", async () => {
    const schema = z.object({
      day: z.date(),
      code: z.string().transform((code) => code.toUpperCase()),
      count: z.number().default(1),
      level: z.literal([1, 2]),
      address: z.object({ city: z.string() }).nullable(),
    });
    const returned = { day: "3 March 2026", code: "ab", count: null, level: 2, address: null };
    const { value } = await agreeing(returned).extract(schema, INPUT);
    expect(value).toEqual({
      day: new Date("2026-03-03"),
      code: "AB",
      count: 1,
      level: 2,
      address: null,
    });
  });

  it.each([
    ["a refinement of one field", { error: "No", path: ["b"] }, ["b"]],
    ["one of the whole record", "No", ["a", "b"]],
  ])("is withheld by %s", async (_, issue, unsure) => {
    const schema = z
      .object({ a: z.number(), b: z.number() })
      .refine(async ({ a, b }) => a < b, issue);
    const record = await agreeing({ a: 2, b: 1 }).extract(schema, INPUT);
    expect(record).toMatchObject({ status: "abstain", unsure });
    expect(record).not.toHaveProperty("value");
  });

  it("is withheld, and the reports kept, if a refinement throws", async () => {
    const schema = z.object({ a: z.string() }).refine(({ a }) => JSON.parse(a));
    expect(await agreeing({ a: "{" }).extract(schema, INPUT)).toMatchObject({
      status: "abstain",
      usage: { calls: 2 },
    });
  });

  it.each([
    ["^a+!$", "accept"],
    ["^b", "abstain"],
    ["^(a+)+$", "abstain"],
  ])("meets the pattern %s, or is withheld", async (pattern, status) => {
    const schema = { type: "object", properties: { a: { type: "string", pattern } } };
    expect((await agreeing({ a: `${"a".repeat(60)}!` }).extract(schema, INPUT)).status).toBe(
      status,
    );
  });

  it("keeps names and text that objects inherit", async () => {
    const schema = z.object({ constructor: z.string() });
    const { value } = await agreeing({ constructor: "__proto__" }).extract(schema, INPUT);
    expect(value).toEqual({ constructor: "__proto__" });
  });

  it("comes from any Standard JSON Schema", async () => {
    const standard = { vendor: "other", version: 1, jsonSchema: { input: () => INVOICE_JSON } };
    const callable = Object.assign(() => {}, { "~standard": standard });
    const panel = beside(reading());
    expect((await panel.extract(callable, INPUT)).value).toEqual(VALUE);
    expect((await panel.extract(mini.object({ paid: mini.boolean() }), INPUT)).value).toEqual({
      paid: false,
    });
  });

  it("merges text by the panel's own sameAnswer", async () => {
    const other = reading({ vendor: { name: { "Acme Limited": 0.9 }, vat: null } });
    expect((await beside(other).extract(Invoice, INPUT)).unsure).toEqual(["vendor.name"]);
    const sameAnswer = async (a, b) => a.slice(0, 4) === b.slice(0, 4);
    expect((await beside(other, { sameAnswer }).extract(Invoice, INPUT)).value).toEqual(VALUE);
  });
});

describe("what is refused before any call", () => {
  const of = (field, more = {}) => ({ type: "object", properties: { field }, ...more });
  const doubling = Object.fromEntries(
    Array.from({ length: 7 }, (_, i) => [
      i,
      { anyOf: Array(50).fill({ $ref: `#/$defs/${i + 1}` }) },
    ]),
  );

  it.each([
    [z.object({ pair: z.tuple([z.string(), z.number()]) }), /"pair" uses prefixItems/],
    [z.object({ id: z.union([z.string(), z.object({ a: z.int() })]) }), /"id" is a union/],
    [of({ type: "array", items: { $ref: "#/properties/field" } }), /holds itself/],
    [of({ type: "array" }), /"field\[\]" has no type/],
    [of({ type: "array", items: { type: "string" }, minItems: 201 }), /limit is 200/],
    [z.object({ extra: z.record(z.string(), z.string()) }), /"extra" uses propertyNames/],
    [z.object({ big: z.bigint() }), /"big" has no type/],
    [z.object({ "a.b": z.string(), a: z.object({ b: z.string() }) }), /names two fields/],
    [z.string(), /is no object/],
    [undefined, /is no object/],
    [{ "~standard": { vendor: "old", validate() {} } }, /"old" gives no JSON Schema/],
    [of({ $ref: "#/properties/field" }), /refers to itself/],
    [of({ $ref: "other.json" }), /which it lacks/],
    [of({ $ref: "#/$defs/0" }, { $defs: { ...doubling, 7: { const: 1 } } }), /parts in the schema/],
    [of({ type: "string", pattern: "(" }), /"field" has a faulty/],
    [of({ type: "number", minimum: "1" }), /faulty minimum/],
    [of({ type: "string", description: "x".repeat(70_000) }), /bytes in the schema/],
    [of({ type: "string" }, { required: ["other"] }), /requires "other"/],
  ])("schema %#", async (schema, message) => {
    const member = vi.fn();
    await expect(beside(member).extract(schema, INPUT)).rejects.toThrow(message);
    expect(member).not.toHaveBeenCalled();
  });

  it.each([
    [
      { embedDocuments: vi.fn(), embedQuery: vi.fn() },
      {},
      /Member "model" cannot fill in a record/,
    ],
    ["local:HuggingFaceTB/SmolLM2-135M-Instruct", {}, /Member "model" cannot fill in a record/],
    [solver(chat("")), {}, /Member "model" cannot fill in a record/],
    [reading(), { method: "intervals" }, /Use the method "distribution"/],
  ])("panel %#", async (model, options, message) => {
    await expect(beside(model, options).extract(Invoice, INPUT)).rejects.toThrow(message);
  });
});

it("a person gives only the unsure fields, and a faulty reply leaves the review open", async () => {
  const State = new StateSchema({
    question: z.string(),
    verdict: VerdictSchema,
    reviewed: reviewSchema(),
  });
  const graph = new StateGraph(State)
    .addNode("read", beside(reading({ total: 1 })).asNode({ schema: Invoice }))
    .addNode("review", humanReview())
    .addEdge(START, "read")
    .addEdge("read", "review")
    .compile({ checkpointer: new MemorySaver() });
  const thread = { configurable: { thread_id: "1" } };
  const { reviewId } = (await graph.invoke(INPUT, thread)).__interrupt__[0].value;
  await expect(answerReview(graph, { reviewId, answer: {} }, thread)).rejects.toThrow(/unsure of/);
  const { reviewed } = await graph.invoke(
    new Command({ resume: { reviewId, answer: { total: 120.5 } } }),
    thread,
  );
  expect(JSON.parse(reviewed.answer)).toEqual(VALUE);
});

it("a person's values must be within the schema's limits, whatever a pattern's flags", async () => {
  const schema = z.object({ code: z.string().regex(/^[a-z]+$/i), count: z.int().min(1) });
  const members = { a: () => ({ code: "AB", count: 1 }), b: () => ({ code: "AB", count: 2 }) };
  const state = { question: z.string(), verdict: VerdictSchema, reviewed: reviewSchema() };
  const graph = new StateGraph(new StateSchema(state))
    .addNode("read", createPanel({ members }).asNode({ schema }))
    .addNode("review", humanReview())
    .addEdge(START, "read")
    .addEdge("read", "review")
    .compile({ checkpointer: new MemorySaver() });
  const thread = { configurable: { thread_id: "1" } };
  const { reviewId } = (await graph.invoke(INPUT, thread)).__interrupt__[0].value;
  const reply = (answer) => answerReview(graph, { reviewId, answer }, thread);
  await expect(reply({ count: 0 })).rejects.toThrow(/count.*Too small/);
  await expect(reply({ count: 2, code: "A1" })).rejects.toThrow(/code.*must match/);
  expect((await reply({ count: 2 })).reviewed.answer).toBe('{"code":"AB","count":2}');
});

it.each([
  ["accept", []],
  ["abstain", ["paid", "due"]],
  ["clarify", ["paid", "due"]],
])("fakePanel reaches %s on a record", async (status, unsure) => {
  const panel = fakePanel({ status, value: VALUE, unsure: ["paid", "due"] });
  expect(await panel.extract(Invoice, INPUT)).toMatchObject({ status, unsure });
});

describe("asDecisionModel", () => {
  const questions = {
    urgent: { type: "noul", instructions: "Is it urgent?" },
    team: {
      type: "choice",
      instructions: "Which team?",
      criteria: { billing: "Money", tech: null },
    },
    anger: { type: "score", instructions: "How angry?", criteria: ["Calm", "Cross"] },
  };
  const reply = (team) =>
    JSON.stringify({
      "question 1": { yes: 0.9, no: 0.1 },
      "question 2": team,
      "question 3": { "level 1": 1 },
    });

  it("answers several questions in one call, each with its own verdict", async () => {
    const [a, b] = [chat(reply({ billing: 1 })), chat(reply({ tech: 1 }))];
    const model = asDecisionModel(createPanel({ members: { a, b } }), {
      onDoubt: { choice: "tech" },
    });
    const { answers, verdicts, usage_metadata } = await model.invoke({ state: "Help!", questions });
    expect(answers).toMatchObject({
      urgent: { noul: 0.9 },
      team: { confidence: 0 },
      anger: { score: 1 },
    });
    expect(verdicts.team.reason).toBe("disagreement");
    expect(usage_metadata.input_tokens).toBe(200);
    expect(a.invoke).toHaveBeenCalledOnce();
    expect(a.invoke.mock.calls[0][0][0].text).toMatch(/"billing" = Money.*: Which team\?/);
  });
});
