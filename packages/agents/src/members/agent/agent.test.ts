import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { RunnableLambda } from "@langchain/core/runnables";
import { fakeModel } from "@langchain/core/testing";
import {
  Command,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import {
  createAgent,
  createMiddleware,
  humanInTheLoopMiddleware,
  modelRetryMiddleware,
  providerStrategy,
  tool,
  toolRetryMiddleware,
  toolStrategy,
} from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { panelWith, QUESTION, SURE, serve } from "../../../test/hosted.ts";
import { http, stating } from "../../../test/loopback.ts";
import { createPanel, solver } from "../../index.ts";
import { fakeMember } from "../../testing/index.ts";

const LOOK_UP = {
  status: 200,
  json: {
    id: "tool-reply",
    choices: [
      {
        finish_reason: "tool_calls",
        message: {
          role: "assistant",
          content: null,
          tool_calls: [{ id: "1", type: "function", function: { name: "atlas", arguments: "{}" } }],
        },
      },
    ],
    usage: { prompt_tokens: 100, completion_tokens: 5, total_tokens: 105 },
  },
};
const thread = { configurable: { thread_id: "t" } };
const rating = (call) => stating(SURE, call);

/** An agent that looks something up, and then gives these replies in turn, the last for good. */
async function researcher(replies = [rating], { look = () => "Paris", ...options } = {}) {
  let turn = 0;
  const server = await serve((call) =>
    call.body.messages.some(({ role }) => role === "tool")
      ? replies[Math.min(turn++, replies.length - 1)](call)
      : LOOK_UP,
  );
  const configuration = { baseURL: server.url };
  const model = new ChatOpenAI({ model: "m", apiKey: "k", maxRetries: 0, configuration });
  const looked = vi.fn(look);
  const atlas = tool(looked, { name: "atlas", description: "Finds", schema: z.object({}) });
  const agent = createAgent({ model, tools: [atlas], systemPrompt: "Be careful.", ...options });
  return { agent, looked, calls: server.calls };
}

function inGraph(panel) {
  return new StateGraph(new StateSchema({ question: z.string(), verdict: z.any() }))
    .addNode("judge", panel.asNode())
    .addEdge(START, "judge")
    .compile({ checkpointer: new MemorySaver() });
}

describe.each([
  ["directly", (panel) => panel.invoke(QUESTION)],
  ["in a graph", async (panel) => (await inGraph(panel).invoke(QUESTION, thread)).verdict],
])("%s, an agent", (_, ask) => {
  test("uses its tools, states its numbers, and is billed for every call", async () => {
    const { agent, looked, calls } = await researcher();
    const member = { model: agent, price: { input: 1000, output: 0 } };
    const verdict = await ask(panelWith(member, { instructions: "Trust the atlas." }));
    expect(verdict.answer).toBe("Paris");
    expect(verdict.members[0].usage).toMatchObject({ calls: 2, inputTokens: 200, cost: 0.2 });
    expect(looked).toHaveBeenCalledOnce();
    expect(calls[0].body.messages.map(({ role }) => role)).toEqual(["system", "user"]);
    expect(calls[0].prompt).toContain("Trust the atlas.");
  });

  test.each([
    ["an unreadable reply", [() => "Paris, I think."], 3],
    ["a reply that was cut off", [() => ({ text: "{", ending: "truncated" })], 3],
    ["a failure on the wire", [() => http(503, {}, { "retry-after-ms": "1" })], 3],
    ["a wish for another tool call", [() => "Hm.", () => LOOK_UP], 4],
  ])("is asked again after %s, and its tool runs once", async (_, faults, count) => {
    const { agent, looked, calls } = await researcher([...faults, rating]);
    const verdict = await ask(panelWith(agent));
    expect(verdict.members[0]).toMatchObject({ status: "ok", usage: { calls: count } });
    expect([looked.mock.calls.length, calls.length]).toEqual([1, count]);
  });

  test("fails once its attempts run out", async () => {
    const { agent, looked } = await researcher([() => "Hm."]);
    const verdict = await ask(panelWith(agent));
    expect(verdict.status).toBe("unavailable");
    expect(verdict.members[0].error.code).toBe("invalid-reply");
    expect(looked).toHaveBeenCalledOnce();
  });

  test("is stopped at the deadline", async () => {
    const { agent, calls } = await researcher([() => ({ stall: true })]);
    const verdict = await ask(panelWith(agent, { timeoutMs: 1500 }));
    expect(verdict.members[0].error.code).toBe("timeout");
    await calls.at(-1).closed;
  });

  test("runs its tools once for both of its statements", async () => {
    const intervals = (call) => stating({ Paris: [0.8, 1], Lyon: [0, 0.2] }, call);
    const { agent, looked } = await researcher([intervals, rating]);
    const options = { candidates: ["Paris", "Lyon"], method: "intervals", firstOrder: true };
    const verdict = await ask(createPanel({ members: { agent }, ...options }));
    expect(verdict.members[0]).toMatchObject({ lower: [0.8, 0], probabilities: [0.9, 0.1] });
    expect(looked).toHaveBeenCalledOnce();
  });
});

test("an agent's own checkpointer carries nothing from one question to the next", async () => {
  const { agent, looked } = await researcher([rating], { checkpointer: new MemorySaver() });
  const panel = panelWith(agent);
  for (const config of [undefined, thread, thread]) {
    expect((await panel.invoke(QUESTION, config)).answer).toBe("Paris");
  }
  expect(looked).toHaveBeenCalledTimes(3);
});

test.each([
  ["directly", (panel) => (input) => panel.invoke(input, thread)],
  [
    "in a graph",
    (panel, graph = inGraph(panel)) =>
      async (input) =>
        (await graph.invoke(input, thread)).verdict,
  ],
])("%s, `checkpointer: true` starts each question afresh", async (_, asker) => {
  const { agent, calls } = await researcher([rating], { checkpointer: true });
  const ask = asker(panelWith(agent));
  await ask({ question: "The first question" });
  expect((await ask(QUESTION)).answer).toBe("Paris");
  expect(JSON.stringify(calls.at(-1).body)).not.toContain("The first question");
  expect(agent.checkpointer).toBe(true);
});

test("an agent keeps its own recursion limit", async () => {
  const looked = vi.fn(() => "Paris");
  const model = fakeModel();
  for (let turn = 0; turn < 15; turn++) model.respond(calling(["atlas"]));
  model.respond(new AIMessage(JSON.stringify(SURE)));
  const agent = createAgent({
    model,
    tools: [tool(looked, { name: "atlas", schema: z.object({}) })],
  });
  const verdict = await panelWith(agent.withConfig({ recursionLimit: 100 })).invoke(QUESTION);
  expect([verdict.answer, looked.mock.calls.length]).toEqual(["Paris", 15]);
});

test("a fault that modelRetryMiddleware words as a reply is an outage", async () => {
  const middleware = [modelRetryMiddleware({ maxRetries: 0 })];
  const { agent } = await researcher([() => http(401)], { middleware });
  const { members } = await panelWith(agent).invoke(QUESTION);
  expect(members[0]).toMatchObject({ error: { code: "unauthorized" }, outage: true });
});

const calling = (...calls) =>
  new AIMessage({
    content: "",
    tool_calls: calls.map(([name, args = {}]) => ({ name, args, id: crypto.randomUUID() })),
  });

describe("an agent with a responseFormat", () => {
  const responding = (schema, ...responses) => {
    const responseFormat = toolStrategy(schema, { toolMessageContent: "Noted." });
    const model = fakeModel();
    for (const args of responses) model.respond(calling([responseFormat[0].name, args]));
    return createAgent({ model, responseFormat });
  };
  const Rating = z.object({ Paris: z.number(), Lyon: z.number() });

  test.each([[[SURE]], [[{ Paris: 0.9, Lyon: 0.9 }, SURE]]])("is read from %j", async (said) => {
    const { members } = await panelWith(responding(Rating, ...said)).invoke(QUESTION);
    expect(members[0].probabilities).toEqual([0.9, 0.1]);
  });

  test("is read under providerStrategy", async () => {
    const responseFormat = providerStrategy(Rating);
    const { agent } = await researcher([() => JSON.stringify(SURE)], { responseFormat });
    expect((await panelWith(agent).invoke(QUESTION)).answer).toBe("Paris");
  });

  test("gives a solver its answer", async () => {
    const schema = z.object({ why: z.string(), answer: z.string() });
    const agent = responding(schema, { why: "The answer is not far.", answer: "Paris" });
    expect((await panelWith(solver(agent)).invoke(QUESTION)).members[0].samples).toEqual(["Paris"]);
  });

  test.each([
    ["status", "cancelled"],
    ["status", "failed"],
    ["stop_reason", "safety"],
  ])("may answer that %s is %s, which is not how its reply ended", async (key, value) => {
    const schema = z.object({ [key]: z.string(), answer: z.string() });
    const agent = responding(schema, { [key]: value, answer: "Paris" });
    const { members } = await panelWith(solver(agent)).invoke(QUESTION);
    expect([members[0].error, members[0].samples]).toEqual([undefined, ["Paris"]]);
  });
});

describe("an agent whose tool fails", () => {
  const [DOWN, UP] = [
    ["atlas", { down: true }],
    ["atlas", { down: false }],
  ];
  const look = ({ down }) => (down ? Promise.reject(new Error("Offline")) : "Paris");
  const atlas = tool(look, { name: "atlas", schema: z.object({ down: z.boolean() }) });
  function agentCalling(turns, middleware = [], last = JSON.stringify(SURE)) {
    const model = fakeModel();
    for (const turn of turns) model.respond(calling(...turn));
    return createAgent({ model: model.respond(new AIMessage(last)), tools: [atlas], middleware });
  }
  const reportOf = async (member) => (await panelWith(member).invoke(QUESTION)).members[0];
  const FAILED = { code: "tool-failed", message: expect.stringContaining('"atlas"') };
  const wrapping = (wrapToolCall) => [createMiddleware({ name: "Wrap", wrapToolCall })];
  const hiding = wrapping((request, handler) =>
    handler(request).catch(() => new ToolMessage("Nothing found", request.toolCall.id)),
  );

  test.each([
    ["once", [[DOWN]]],
    ["after it worked", [[UP], [DOWN]]],
    ["beside a call that works", [[DOWN, UP]]],
    ["on its arguments", [[["atlas", {}]]]],
    ["behind middleware that hides it", [[DOWN]], hiding],
    [
      "behind middleware that throws it",
      [[DOWN]],
      wrapping((request, handler) => handler(request)),
    ],
    ["on every retry", [[DOWN]], [toolRetryMiddleware({ maxRetries: 1, initialDelayMs: 0 })]],
  ])("%s gives no report, and names the tool", async (_, turns, middleware) => {
    expect((await reportOf(agentCalling(turns, middleware))).error).toEqual(FAILED);
  });

  test.each([
    ["a later call succeeds", () => agentCalling([[DOWN], [UP]])],
    ["there is no such tool", () => agentCalling([[["globe"]], [UP]])],
    [
      "its errors are ordinary",
      () => ({ model: agentCalling([[DOWN]]), ordinaryToolErrors: ["atlas"] }),
    ],
  ])("reports if %s", async (_, member) => {
    expect((await reportOf(member())).status).toBe("ok");
  });

  test("fails as a solver too, with the same exception", async () => {
    const model = () => solver(agentCalling([[DOWN]], [], "Final answer: Paris"));
    expect((await reportOf(model())).error).toEqual(FAILED);
    expect((await reportOf({ model: model(), ordinaryToolErrors: ["atlas"] })).status).toBe("ok");
  });

  test("fails where a node calls the tool, and carries on", async () => {
    const reply = () => ({ messages: [new AIMessage(JSON.stringify(SURE))] });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("all", () => atlas.invoke({ down: true }).catch(reply))
      .addEdge(START, "all")
      .compile();
    expect((await reportOf(graph)).error).toEqual(FAILED);
  });
});

describe("an agent that interrupts", () => {
  const asking = { look: () => interrupt("May I?") };
  const approving = { middleware: [humanInTheLoopMiddleware({ interruptOn: { atlas: true } })] };

  test.each([
    ["in a tool", asking, "Yes"],
    ["with `checkpointer: true`", { ...asking, checkpointer: true }, "Yes"],
    ["in middleware", approving, { decisions: [{ type: "approve" }] }],
  ])("%s pauses the graph, and a resume repeats nobody", async (_, options, resume) => {
    const [paused, other] = [await researcher([rating], options), await researcher()];
    const plain = vi.fn(fakeMember(SURE));
    const members = { paused: paused.agent, other: other.agent, plain };
    const graph = inGraph(createPanel({ members, candidates: ["Paris", "Lyon"] }));
    expect((await graph.invoke(QUESTION, thread)).__interrupt__).toHaveLength(1);

    const { verdict } = await graph.invoke(new Command({ resume }), thread);
    expect(verdict).toMatchObject({ answer: "Paris", usage: { calls: 5, inputTokens: 400 } });
    expect([paused.calls.length, other.calls.length, plain.mock.calls.length]).toEqual([2, 2, 1]);
  });

  test.each([undefined, ["Paris", "Lyon"]])(
    "as a solver over %j pauses each run, and repeats none",
    async (candidates) => {
      const { agent, calls } = await researcher([() => "Final answer: Paris"], asking);
      const plain = vi.fn(() => "Paris");
      const members = { a: solver(agent, { samples: 2 }), b: solver(plain, { samples: 2 }) };
      const graph = inGraph(createPanel({ members, candidates }));
      const { __interrupt__: asked } = await graph.invoke(QUESTION, thread);
      const resume = Object.fromEntries(asked.map(({ id }) => [id, "Yes"]));
      expect(Object.keys(resume)).toHaveLength(2);

      const { verdict } = await graph.invoke(new Command({ resume }), thread);
      expect(verdict).toMatchObject({ answer: "Paris", usage: { calls: 6 } });
      expect([calls.length, plain.mock.calls.length]).toEqual([4, 2]);
    },
  );

  test.each([asking, approving, { ...asking, checkpointer: new MemorySaver() }])(
    "fails, and says why, where there is no graph to pause",
    async (options) => {
      const { agent } = await researcher([rating], options);
      const { members } = await panelWith(agent).invoke(QUESTION);
      expect(members[0].error).toMatchObject({ code: "cannot-pause", message: /asNode/ });
    },
  );
});

describe("a compiled graph", () => {
  const usage_metadata = { input_tokens: 7, output_tokens: 1, total_tokens: 8 };
  const reply = (content) => ({ messages: [new AIMessage({ content, usage_metadata })] });
  const GOOD = '{"Paris": 0.9, "Lyon": 0.1}';

  test("is asked again at the node that replied, with the state that it had", async () => {
    const search = vi.fn(() => ({ found: "An atlas" }));
    const log = vi.fn(() => ({}));
    const answer = vi.fn(({ messages }) => reply(messages.length > 1 ? GOOD : "Hm."));
    const State = new StateSchema({ messages: z.any(), found: z.string().optional() });
    const graph = new StateGraph(State)
      .addSequence({ search, answer, log })
      .addEdge(START, "search")
      .compile();
    const { members } = await panelWith(graph).invoke(QUESTION);
    expect(members[0]).toMatchObject({ status: "ok", usage: { calls: 2, inputTokens: 14 } });
    expect([search, answer, log].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1]);
    expect(answer.mock.lastCall[0].found).toBe("An atlas");
  });

  test.each([
    ["its reply is unreadable", () => reply("Hm.")],
    ["it fails", () => Promise.reject(Object.assign(new Error("Busy"), { status: 503 }))],
  ])("does not repeat a tool that shares the node, when %s", async (_, then) => {
    const paid = vi.fn(() => "Paid");
    const pay = tool(paid, { name: "pay", schema: z.object({}) });
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("all", () => pay.invoke({}).then(then))
      .addEdge(START, "all")
      .compile();
    expect((await panelWith(graph).invoke(QUESTION)).status).toBe("unavailable");
    expect(paid).toHaveBeenCalledOnce();
  });
});

const overText = new StateGraph(new StateSchema({ text: z.string() }))
  .addNode("echo", (state) => state)
  .addEdge(START, "echo");

test.each([
  ["a graph without messages", overText.compile(), /no `messages`/],
  ["a graph that is not compiled", overText, /a compiled graph/],
  ["a panel", panelWith(fakeMember(SURE)), /no `messages`/],
  ["a tool", tool(() => "", { name: "t", schema: z.object({}) }), /it is a tool/],
  ["a chain", ChatPromptTemplate.fromTemplate("{q}").pipe(fakeModel()), /solver\(\)/],
  ["any other object", { name: "gpt" }, /give "provider:model"/],
  ["a solver of nothing", solver({}), /give solver/],
])("%s is refused at creation", (_, member, message) => {
  expect(() => panelWith(member)).toThrow(message);
});

test("a runnable that gives a message still stands in for a chat model", async () => {
  const model = RunnableLambda.from(() => new AIMessage('{"Paris": 1, "Lyon": 0}'));
  expect((await panelWith(model).invoke(QUESTION)).answer).toBe("Paris");
});
