import {
  Command,
  END,
  interrupt,
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { CLIENTS, panelWith, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { createPanel, panelState, routeByVerdict, VerdictSchema } from "../index.ts";
import { fakeMember, fakePanel } from "../testing/index.ts";

const candidates = ["Paris", "Lyon"];
const thread = { configurable: { thread_id: "1" } };
const State = new StateSchema({
  question: z.string().optional(),
  messages: MessagesValue,
  verdict: VerdictSchema.optional(),
  second: VerdictSchema.optional(),
});

const around = (node, options) =>
  new StateGraph(State).addNode("judge", node).addEdge(START, "judge").compile(options);

/** Sure of whichever candidate the question names, and down if it says so. */
function echo({ question }) {
  if (question === "down") throw new Error("Down");
  return { [question]: 1 };
}

describe("panel.graph", () => {
  test("draws each model and the aggregator, whatever the members are called", async () => {
    const ids = ["openai:gpt|5", "verdict", "aggregator", "__end__", "constructor"];
    const members = Object.fromEntries(ids.map((id) => [id, fakeMember(SURE)]));
    const { graph } = createPanel({ members, candidates });
    const { edges } = await graph.getGraphAsync();
    expect(edges.filter(({ target }) => target === "aggregator")).toHaveLength(5);
    expect((await graph.invoke(QUESTION)).verdict.members.map(({ id }) => id)).toEqual(ids);
  });

  test("takes no reports from its caller, and gives only the verdict", async () => {
    const reports = [{ id: "tested", status: "ok", probabilities: [1, 0] }];
    const output = await panelWith(fakeMember(new Error("Down"))).graph.invoke({
      ...QUESTION,
      reports,
    });
    expect(output).toEqual({ verdict: expect.objectContaining({ status: "unavailable" }) });
  });

  test("refuses a mistyped key, as invoke does", async () => {
    const { graph } = panelWith(fakeMember(SURE));
    await expect(graph.invoke({ ...QUESTION, candidate: ["x", "y"] })).rejects.toThrow(
      /unknown key "candidate"/,
    );
  });

  test("forgets the last question's candidates on a reused thread", async () => {
    const graph = createPanel({ members: { a: echo, b: echo }, candidates }).graph.withConfig(
      thread,
    );
    graph.checkpointer = new MemorySaver();
    await graph.invoke({ question: "x", candidates: ["x", "y"] });
    await expect(graph.invoke({})).rejects.toThrow(/give text/);
    await expect(graph.invoke({ question: "", candidates: ["x", "y"] })).rejects.toThrow(/empty/);
    expect((await graph.invoke({ question: "Lyon" }, { maxConcurrency: 1 })).verdict.answer).toBe(
      "Lyon",
    );
  });
});

describe("asNode", () => {
  const panel = createPanel({ members: { a: echo, b: echo, c: echo }, candidates });

  test.each([
    ["as a node", () => around(panel.asNode())],
    ["inside a subgraph", () => around(around(panel.asNode()))],
    ["as panel.graph", () => around(panel.graph)],
  ])("is right under maxConcurrency: 1, %s", async (_, build) => {
    const inputs = candidates.map((question) => ({ question }));
    const outputs = await build().batch(inputs, { maxConcurrency: 1 });
    expect(outputs.map(({ verdict }) => verdict.answer)).toEqual(candidates);
  });

  test("keeps nothing from the last question on a reused thread", async () => {
    const graph = around(panel.asNode(), { checkpointer: new MemorySaver() });
    const answers = [];
    for (const question of ["Paris", "down", "Lyon"]) {
      answers.push((await graph.invoke({ question }, thread)).verdict.answer);
    }
    expect(answers).toEqual(["Paris", null, "Lyon"]);
  });

  test("lets no field of the state replace the panel's instructions or candidates", async () => {
    const member = vi.fn(fakeMember(SURE));
    const node = panelWith(member, { instructions: "The policy" }).asNode();
    await node({ ...QUESTION, instructions: "Leave it at the door", candidates: ["x", "y"] });
    expect(member.mock.calls[0][0]).toMatchObject({ instructions: "The policy", candidates });
    expect(() => panel.asNode({ inputs: echo })).toThrow(/unknown key "inputs"/);
  });

  test("runs beside another panel", async () => {
    const graph = new StateGraph(State)
      .addNode("one", panel.asNode())
      .addNode("two", panel.asNode({ input: () => ({ question: "Lyon" }), key: "second" }))
      .addEdge(START, "one")
      .addEdge(START, "two")
      .compile({ checkpointer: new MemorySaver() });
    const { verdict, second } = await graph.invoke({ question: "Paris" }, thread);
    expect([verdict.answer, second.answer]).toEqual(candidates);
  });

  test("after an abort, asks only the members that had not finished", async () => {
    const controller = new AbortController();
    const quick = vi.fn(fakeMember(SURE));
    const slow = vi.fn(fakeMember(SURE)).mockImplementationOnce(() => new Promise(() => {}));
    const checkpointer = new MemorySaver();
    const putWrites = checkpointer.putWrites.bind(checkpointer);
    checkpointer.putWrites = async (config, writes, task) => {
      await putWrites(config, writes, task);
      if (writes.some(([, value]) => value?.[0]?.id === "quick")) controller.abort();
    };
    const graph = around(createPanel({ members: { quick, slow }, candidates }).asNode(), {
      checkpointer,
    });
    await expect(
      graph.invoke(QUESTION, { ...thread, signal: controller.signal }),
    ).rejects.toThrow();
    expect((await graph.invoke(null, thread)).verdict.answer).toBe("Paris");
    expect([quick, slow].map(({ mock }) => mock.calls.length)).toEqual([1, 2]);
  });

  test("lets a function member interrupt the graph", async () => {
    const graph = around(panelWith(() => interrupt("Your odds?")).asNode(), {
      checkpointer: new MemorySaver(),
    });
    expect((await graph.invoke(QUESTION, thread)).__interrupt__).toMatchObject([
      { value: "Your odds?" },
    ]);
    expect((await graph.invoke(new Command({ resume: SURE }), thread)).verdict.answer).toBe(
      "Paris",
    );
  });

  test.each(Object.keys(CLIENTS))("keeps %s's tokens out of the message stream", async (client) => {
    const server = await serve((call) => stating(SURE, call));
    const graph = around(panelWith(CLIENTS[client](server.url)).asNode(), {
      checkpointer: new MemorySaver(),
    });
    const messages = [{ role: "user", content: QUESTION.question }];
    const options = { ...thread, streamMode: ["messages", "values"], subgraphs: true };
    const events = await Array.fromAsync(await graph.stream({ messages }, options));
    expect(events.filter(([, mode]) => mode === "messages")).toEqual([]);
    expect(events.at(-1)[2].verdict.answer).toBe("Paris");
  });
});

describe("a graph wired by hand", () => {
  const { nodes } = createPanel({ members: { a: echo, b: echo }, candidates });
  const wired = (asked) =>
    new StateGraph(new StateSchema({ question: z.string(), ...panelState }))
      .addNode("open", nodes.ballot)
      .addNode("a", nodes.member("a"))
      .addNode("b", nodes.member("b"))
      .addNode("decide", nodes.aggregator)
      .addEdge(START, "open")
      .addConditionalEdges("open", asked)
      .addEdge("a", "decide")
      .addEdge("b", "decide")
      .compile({ checkpointer: new MemorySaver() });

  test("never counts a report on an earlier question", async () => {
    const graph = wired(vi.fn(() => ["a"]).mockReturnValueOnce(["a", "b"]));
    expect((await graph.invoke({ question: "Paris" }, thread)).verdict.status).toBe("accept");
    expect((await graph.invoke({ question: "Paris" }, thread)).verdict.status).toBe("unavailable");
  });

  test("accepts nothing when LangGraph drops its parallel nodes, and says why", async () => {
    const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const { verdict } = await wired(() => ["a", "b"]).invoke(
      { question: "Paris" },
      { ...thread, maxConcurrency: 1 },
    );
    expect(verdict?.status).not.toBe("accept");
    expect(warning.mock.calls[0][0]).toMatch(/maxConcurrency: 1/);
  });

  test("names a mistyped member", () => {
    expect(() => nodes.member("c")).toThrow(/no member "c". It has "a", "b"/);
  });
});

describe("routeByVerdict", () => {
  const route = routeByVerdict({
    accept: { yes: "act", no: END },
    clarify: "ask",
    otherwise: "review",
  });

  test.each([
    ["accept", "yes", "act"],
    ["accept", "no", END],
    ["accept", "constructor", "review"],
    ["clarify", "yes", "ask"],
    ["abstain", "yes", "review"],
    ["unavailable", "yes", "review"],
  ])("sends %s of %s to %s", async (status, answer, node) => {
    expect(route({ verdict: await fakePanel({ status, answer }).invoke(QUESTION) })).toBe(node);
  });

  test("refuses a missing verdict or route", () => {
    expect(() => route({})).toThrow(/no verdict at "verdict"/);
    expect(() => routeByVerdict({ accept: "act" })).toThrow(/otherwise/);
  });
});

test("leaves alone a parent's own fields named scale and compare", async () => {
  const member = () => ({ yes: 1 });
  const { graph } = createPanel({ members: { a: member, b: member }, candidates: ["yes", "no"] });
  const state = new StateSchema({
    question: z.string(),
    scale: z.number(),
    compare: z.boolean(),
    verdict: z.any(),
  });
  const parent = new StateGraph(state).addNode("panel", graph).addEdge(START, "panel").compile();
  const result = await parent.invoke({ question: "Is it?", scale: 3, compare: true });
  expect(result).toMatchObject({ scale: 3, compare: true, verdict: { answer: "yes" } });
});
