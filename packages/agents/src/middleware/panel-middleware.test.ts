import { AIMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import {
  createMiddleware,
  humanInTheLoopMiddleware,
  providerStrategy,
  tool,
  toolErrorMiddleware,
} from "langchain";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { refundOf, shopAgent, thread } from "../../test/agent.ts";
import { sleep, useFakeTime } from "../../test/fake-time.ts";
import { serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { embedders } from "../../test/word-counts.ts";
import { answerReview, createPanel } from "../index.ts";
import { fakeMember, fakePanel } from "../testing/index.ts";
import { panelMiddleware } from "./index.ts";

const allowing = () => fakePanel({ status: "accept", answer: "allow" });
const unsure = () => fakePanel({ status: "abstain" });
const guard = (panel, refund = {}, more = {}) =>
  panelMiddleware({ panel, tools: { refund }, ...more });
const giving = (allow) => fakeMember({ allow, deny: 1 - allow });
const pair = (member, options = {}) =>
  createPanel({ members: { a: member, b: member }, ...options });
const decide = (agent, ...decisions) =>
  agent.invoke(new Command({ resume: { decisions } }), thread);
const toolResults = ({ messages }) => messages.filter(({ type }) => type === "tool");
const silenceWarnings = () => vi.spyOn(process, "emitWarning").mockImplementation(() => {});

/** Allows under 50, denies from 1,000, and is torn in between. */
const byAmount = ({ question }) => {
  const amount = Number(/"amount":(\d+)/.exec(question.at(-1).text)[1]);
  const allow = amount < 50 ? 1 : amount < 1000 ? 0.5 : 0;
  return { allow, deny: 1 - allow };
};

async function outcomeOf(panel, options = {}, more = {}) {
  const { ran, start } = shopAgent([guard(panel, options, more)]);
  const state = await start();
  return ran.length > 0 ? "ran" : state.__interrupt__ ? "asked" : "refused";
}

describe("a tool's costs", () => {
  const stakes = (allow) => ({ costs: { wrong: { allow, deny: 2 }, abstain: 1 } });

  it.each([
    [0.95, 50, "asked"],
    [0.99, 50, "ran"],
    [0.8, 2, "ran"],
    [0.4, 50, "refused"],
  ])("at %d, where a wrong allow costs %i: %s", async (allow, cost, outcome) => {
    expect(await outcomeOf(pair(giving(allow)), stakes(cost))).toBe(outcome);
  });

  it("are the panel's, unless it has its own or sets minLower", async () => {
    const panel = pair(giving(0.8), stakes(2));
    expect(await outcomeOf(panel)).toBe("ran");
    expect(await outcomeOf(panel, stakes(50))).toBe("asked");
    expect(await outcomeOf(panel, { gate: { minLower: 0.85 } })).toBe("asked");
  });

  it("are checked at once", () => {
    expect(() => guard(allowing(), { costs: { wrong: { allow: 9 }, abstain: 1 } })).toThrow(
      /"deny"/,
    );
    expect(() => guard(allowing(), stakes(-1))).toThrow(/is -1/);
  });
});

describe("what runs", () => {
  it.each([
    [{ status: "accept", answer: "allow" }, "ran", "ran"],
    [{ status: "accept", answer: "deny" }, "refused", "refused"],
    [{ status: "unavailable" }, "refused", "refused"],
    [{ status: "abstain", answer: "allow" }, "asked", "refused"],
    [{ status: "clarify", answer: "allow" }, "asked", "refused"],
  ])("%j: %s, and %s under onDoubt: deny", async (script, byDefault, onDeny) => {
    expect(await outcomeOf(fakePanel(script))).toBe(byDefault);
    expect(await outcomeOf(fakePanel(script), true, { onDoubt: "deny" })).toBe(onDeny);
  });

  it("tells the model of a refusal, and keeps the verdict out of that text", async () => {
    const state = await shopAgent([guard(fakePanel({ status: "accept", answer: "deny" }))]).start();
    const [result] = toolResults(state);
    expect(result).toMatchObject({ status: "error", artifact: { verdict: { answer: "deny" } } });
    expect(result.text).toMatch(/^The call to `refund` did not run: it was denied\.\D+$/);
    expect(state.messages.at(-1).text).toBe("Done");
    const [ruling] = state.messages[1].response_metadata.credalgraph.PanelMiddleware;
    expect(ruling).toMatchObject({ call: refundOf(20), outcome: "refuse", by: "panel" });
  });

  it("refuses, with a warning, when the panel throws", async () => {
    const warning = silenceWarnings();
    const panel = allowing();
    vi.spyOn(Object.getPrototypeOf(panel), "invoke").mockRejectedValue(new Error("boom"));
    expect(await outcomeOf(panel)).toBe("refused");
    expect(warning.mock.calls[0][0]).toContain("boom");
  });

  it("stops when the caller aborts", async () => {
    const controller = new AbortController();
    const { ran, start } = shopAgent([guard(pair(() => controller.abort() ?? { allow: 1 }))]);
    await expect(start("Hi", { signal: controller.signal })).rejects.toThrow(/abort/i);
    expect(ran).toEqual([]);
  });

  it("shows real clients the policy, conversation and call, and streams none of it", async () => {
    const server = await serve((call) => stating({ allow: 1 }, call));
    const members = Object.fromEntries(
      ["a", "b"].map((id) => [id, { model: `openai:${id}`, baseUrl: server.url }]),
    );
    const middleware = guard(createPanel({ members }), { instructions: "Refund up to 50." });
    const { agent, ran } = shopAgent([middleware]);
    const input = { messages: [{ role: "user", content: "My mug broke" }] };
    const streamed = [];
    for await (const [message] of await agent.stream(input, {
      ...thread,
      streamMode: "messages",
    })) {
      streamed.push(message.text);
    }
    expect(streamed).toEqual(["", "Refunded 20", "Done"]);
    expect(ran).toEqual([20]);
    for (const part of ["Refund up to 50.", "My mug broke", '"amount":20', "Pays money back"]) {
      expect(server.calls[0].prompt).toContain(part);
    }
  });
});

describe("the gate", () => {
  it("needs 0.9, or the panel's own limit if higher, unless the tool says otherwise", async () => {
    const strict = pair(giving(0.92), { gate: { minLower: 0.95 } });
    expect(await outcomeOf(pair(giving(0.89)))).toBe("asked");
    expect(await outcomeOf(pair(giving(0.9)))).toBe("ran");
    expect(await outcomeOf(pair(giving(0.89)), { gate: { minLower: undefined } })).toBe("asked");
    expect(await outcomeOf(strict)).toBe("asked");
    expect(await outcomeOf(strict, { gate: { minLower: 0.7 } })).toBe("ran");
    const members = { a: giving(0.91), b: giving(1) };
    expect(await outcomeOf(createPanel({ members, gate: { maxMmi: 0.05 } }))).toBe("asked");
  });

  it.each([
    [0, "asked"],
    [1, "ran"],
  ])("hears a member skipped under a stricter gate: it gives %d, so %s", async (allow, outcome) => {
    useFakeTime();
    const slow = ({ signal }) => sleep(30, { allow, deny: 1 - allow }, { signal });
    const members = { a: giving(0.91), b: giving(1), slow };
    const panel = createPanel({ members, quorum: 2, earlyStop: true, gate: { maxMmi: 0.05 } });
    expect(await outcomeOf(panel, { gate: { maxMmi: 0.2 } })).toBe(outcome);
  });

  it("still stops early where the tool's gate is sure to abstain", async () => {
    const stalled = vi.fn(() => new Promise(() => {}));
    const members = { a: giving(0), b: giving(1), stalled };
    expect(await outcomeOf(createPanel({ members, earlyStop: true }))).toBe("asked");
    expect(stalled).toHaveBeenCalledOnce();
  });

  it("does without a failed member only if the panel's quorum is lowered", async () => {
    const members = { a: giving(1), b: giving(1), c: fakeMember(new Error("down")) };
    expect(await outcomeOf(createPanel({ members, maxAttempts: 1 }))).toBe("refused");
    expect(await outcomeOf(createPanel({ members, maxAttempts: 1, quorum: 2 }))).toBe("ran");
  });

  it.each([
    [{ noneOfThese: true }, { "None of these": 1 }, "asked"],
    [{ noneOfThese: true }, { allow: 1 }, "ran"],
    [
      { method: "intervals" },
      { allow: { lower: 0.95, upper: 1 }, deny: { lower: 0, upper: 0.05 } },
      "ran",
    ],
    [
      { method: "intervals" },
      { allow: { lower: 0.8, upper: 1 }, deny: { lower: 0, upper: 0.2 } },
      "asked",
    ],
    [{ method: "possibility" }, { allow: 1, deny: 0.05, "None of these": 0 }, "ran"],
    [{ method: "possibility" }, { allow: 1, deny: 0.2, "None of these": 0 }, "asked"],
  ])("with %j and %j: %s", async (options, report, outcome) => {
    expect(await outcomeOf(pair(fakeMember(report), options))).toBe(outcome);
  });

  it("rules on a profile's pool, not on the raw reports", async () => {
    const profile = (weight) => ({
      version: 1,
      members: ["a", "b"],
      fingerprint: null,
      pool: {
        floor: 0.001,
        refits: [{ weights: [weight, weight] }, { weights: [weight, weight] }],
      },
      gate: { maxMmi: 0.3, minLower: 0.6, clarifyBelow: 0.6, caution: 1 },
      certificate: null,
    });
    expect(await outcomeOf(pair(giving(0.95), { profile: profile(0.2) }))).toBe("asked");
    expect(await outcomeOf(pair(giving(0.8), { profile: profile(1) }))).toBe("ran");
    const panel = pair(giving(1), { profile: profile(1) });
    expect(() => guard(panel, { gate: { caution: 0.5 } })).toThrow(/caution/);

    const warning = silenceWarnings();
    const certificate = { maxError: 0.1, confidence: 0.9 };
    const certified = pair(giving(0.8), { profile: { ...profile(0.5), certificate } });
    const { ran, start } = shopAgent([guard(certified)]);
    const [{ verdict }] = (await start()).messages[1].response_metadata.credalgraph.PanelMiddleware;
    expect(verdict).toMatchObject({ gate: { minLower: 0.6 }, certificate });
    expect(ran).toEqual([20]);
    expect(warning).not.toHaveBeenCalled();
  });
});

it("refuses a panel with an embedder, which would go by a call's topic", () => {
  const panel = createPanel({ members: { chat: giving(1), words: embedders().a } });
  expect(() => guard(panel)).toThrow(/Tool "refund": "words" is an embedding model/);
});

describe("a tool whose schema changes the arguments", () => {
  function shop(schema, panel, turns) {
    const got = [];
    const tools = [tool((args) => String(got.push(args)), { name: "refund", schema })];
    const calls = turns.map((args, i) => [{ name: "refund", args, id: `call-${i}` }]);
    return { got, ...shopAgent([guard(panel)], calls, { tools }) };
  }
  const withDefault = (amount) => z.object({ amount: z.number().default(amount) });
  const inCents = z.object({ amount: z.number().transform((dollars) => 100 * dollars) });

  it.each([
    ["a large default", withDefault(10000), {}, []],
    ["a small default", withDefault(10), {}, [{ amount: 10 }]],
    ["a transform to too much", inCents, { amount: 20 }, []],
    ["a transform, applied once", inCents, { amount: 0.25 }, [{ amount: 25 }]],
  ])("is judged on what will run: %s", async (_, schema, args, expected) => {
    const { got, start } = shop(schema, pair(byAmount), [args]);
    await start();
    expect(got).toEqual(expected);
  });

  it("runs with the very default that was judged", async () => {
    let amount = 0;
    const { got, start } = shop(
      withDefault(() => ++amount),
      pair(byAmount),
      [{}],
    );
    const { messages } = await start();
    expect(got).toEqual([messages[1].response_metadata.credalgraph.PanelMiddleware[0].parsedArgs]);
  });

  it("shows a person the same, and holds to their no however the call is written", async () => {
    const { agent, got, start } = shop(withDefault(60), pair(byAmount), [{}, { amount: 60 }]);
    expect((await start()).__interrupt__[0].value.actionRequests[0].args).toEqual({ amount: 60 });
    expect((await decide(agent, { type: "reject" })).__interrupt__).toBeUndefined();
    expect(got).toEqual([]);
  });
});

it.each([
  [20, [20]],
  [5000, []],
])("judges a call of %d that comes beside a structured response", async (amount, expected) => {
  const warning = silenceWarnings();
  const content = '{"done": true}';
  const turns = [
    new AIMessage({ content, tool_calls: [refundOf(amount)] }),
    new AIMessage(content),
  ];
  const responseFormat = providerStrategy(z.object({ done: z.boolean() }));
  const { ran, start } = shopAgent([guard(pair(byAmount))], turns, { responseFormat });
  expect((await start()).structuredResponse).toEqual({ done: true });
  expect(ran).toEqual(expected);
  expect(warning).not.toHaveBeenCalled();
});

describe("a conversation that the panel cannot read", () => {
  const textOnly = () => {
    throw Object.assign(new Error("Text only"), { code: "unsupported-input" });
  };

  it.each([
    ["a recording", { type: "audio", mimeType: "audio/wav", data: "AAAA" }, giving(1)],
    ["an image by its id", { type: "image", fileId: "file-1" }, textOnly],
    ["a PDF", { type: "file", mimeType: "application/pdf", data: "AAAA" }, textOnly],
  ])("goes to a person, or under onDoubt: deny is refused: %s", async (_, block, member) => {
    const { agent, ran, start } = shopAgent([guard(pair(member))]);
    const { __interrupt__ } = await start([block]);
    expect(__interrupt__[0].value.actionRequests[0].verdict.status).toBe("unavailable");
    await decide(agent, { type: "approve" });
    expect(ran).toEqual([20]);

    const denying = shopAgent([guard(pair(member), {}, { onDoubt: "deny" })]);
    expect(toolResults(await denying.start([block]))[0].text).toMatch(/could not be checked/);
  });
});

it("under onDoubt: deny, takes no more steps than an unguarded agent", async () => {
  const turns = Array.from({ length: 11 }, (_, i) => [refundOf(i)]);
  const { ran, start } = shopAgent([guard(allowing(), {}, { onDoubt: "deny" })], turns);
  await start();
  expect(ran).toHaveLength(11);
});

describe("asking a person", () => {
  it("interrupts as humanInTheLoopMiddleware does, with the verdict attached", async () => {
    const allowedDecisions = ["approve", "edit", "reject"];
    const native = humanInTheLoopMiddleware({ interruptOn: { refund: { allowedDecisions } } });
    const theirs = (await shopAgent([native]).start()).__interrupt__[0].value;
    const ours = (await shopAgent([guard(unsure())]).start()).__interrupt__[0].value;
    theirs.actionRequests[0].description = expect.stringMatching(/^Abstained.*"amount":20/s);
    expect(ours).toMatchObject(theirs);
    expect(ours.actionRequests[0].verdict.status).toBe("abstain");
  });

  it.each([
    [{ type: "approve" }, [20], /Refunded 20/],
    [{ type: "edit", editedAction: { name: "refund", args: { amount: 5 } } }, [5], /Refunded 5/],
    [{ type: "edit", editedAction: { name: "lookUp", args: {} } }, ["lookUp"], /Found/],
    [{ type: "edit", editedAction: { name: "refund", args: {} } }, [], /amount/],
    [{ type: "reject" }, [], /a person rejected it/],
    [{ type: "reject", message: "Ask for a photo" }, [], /^Ask for a photo$/],
  ])("obeys %j", async (decision, expected, told) => {
    const { agent, ran, start } = shopAgent([guard(unsure())]);
    await start();
    const state = await decide(agent, decision);
    expect(ran).toEqual(expected);
    expect(toolResults(state).map(({ text }) => text)).toEqual([expect.stringMatching(told)]);
    expect(state.messages.map(({ type }) => type)).toEqual(["human", "ai", "tool", "ai"]);
  });

  it("edits the copy of a call that a message's content holds", async () => {
    const content = [{ type: "tool_use", id: "call-20", name: "refund", input: { amount: 20 } }];
    const turn = new AIMessage({ content, tool_calls: [refundOf(20)] });
    const { agent, start } = shopAgent([guard(unsure())], [turn]);
    await start();
    const editedAction = { name: "refund", args: { amount: 5 } };
    const { messages } = await decide(agent, { type: "edit", editedAction });
    expect(messages[1].content[0].input).toEqual({ amount: 5 });
  });

  it.each([
    ["at once", async () => thread],
    [
      "after updateState",
      (agent) => agent.updateState(thread, { messages: [] }, "model_request").then(() => thread),
    ],
    ["from the checkpoint", async (agent) => (await agent.getState(thread)).config],
  ])("holds to a no given %s, though the panel would now allow", async (_, prepare) => {
    const fickle = vi.fn().mockReturnValueOnce({ deny: 1 }).mockReturnValue({ allow: 1 });
    const panel = createPanel({ members: { fickle, steady: giving(1) } });
    const { agent, ran, start } = shopAgent(
      [guard(panel)],
      [[refundOf(20)], [refundOf(20, "again")]],
    );
    await start();
    const resume = { decisions: [{ type: "reject" }] };
    const state = await agent.invoke(new Command({ resume }), await prepare(agent));
    expect(toolResults(state).map(({ status }) => status)).toEqual(["error", "error"]);
    expect(ran).toEqual([]);
    expect(fickle).toHaveBeenCalledOnce();
  });

  it("judges a rejected call afresh once the user has spoken again", async () => {
    const turns = [[refundOf(60)], new AIMessage("Sorry"), [refundOf(60, "again")]];
    const { agent, start } = shopAgent([guard(pair(byAmount))], turns);
    await start();
    await decide(agent, { type: "reject" });
    expect((await start("Here is a photo")).__interrupt__).toHaveLength(1);
  });

  it.each([
    true,
    { decisions: [] },
    { decisions: [{ type: "yes" }] },
    { decisions: [{ type: "edit" }] },
  ])("refuses the reply %j and stays resumable", async (resume) => {
    const { agent, ran, start } = shopAgent([guard(unsure())]);
    await start();
    await expect(agent.invoke(new Command({ resume }), thread)).rejects.toThrow();
    expect(ran).toEqual([]);
    await decide(agent, { type: "approve" });
    expect(ran).toEqual([20]);
  });

  it.each(["v1", "v2"])("asks once about the doubtful of parallel calls (%s)", async (version) => {
    const calls = [
      ...[60, 20, 5000, 70].map((n) => refundOf(n)),
      { name: "lookUp", args: {}, id: "l" },
    ];
    const { agent, ran, start } = shopAgent([guard(pair(byAmount))], [calls], { version });
    const { __interrupt__ } = await start();
    expect(__interrupt__).toHaveLength(1);
    expect(__interrupt__[0].value.actionRequests.map(({ args }) => args.amount)).toEqual([60, 70]);
    await expect(decide(agent, { type: "approve" })).rejects.toThrow(/2 in all/);
    expect(ran).toEqual([]);
    await decide(agent, { type: "reject" }, { type: "approve" });
    expect(ran.toSorted()).toEqual([20, 70, "lookUp"]);
  });

  it("tells apart calls that share an id", async () => {
    const calls = [20, 5000, 60, 70].map((amount) => refundOf(amount, "same"));
    const { agent, ran, start } = shopAgent([guard(pair(byAmount))], [calls]);
    await start();
    await decide(agent, { type: "approve" }, { type: "reject" });
    expect(ran.toSorted()).toEqual([20, 60]);
  });

  it("takes a reply with a reviewId once, and never for the next call", async () => {
    const { agent, ran, start } = shopAgent([guard(unsure())], [[refundOf(20)], [refundOf(30)]]);
    const { reviewId } = (await start()).__interrupt__[0].value;
    const reply = { reviewId, decisions: [{ type: "approve" }] };
    const both = await Promise.allSettled([1, 2].map(() => answerReview(agent, reply, thread)));
    expect(both[1].reason.code).toBe("review-not-pending");
    await expect(agent.invoke(new Command({ resume: reply }), thread)).rejects.toThrow(
      /not for this/,
    );
    expect(ran).toEqual([20]);
  });
});

describe("beside other middleware", () => {
  it.each([
    [30, [30]],
    [60, []],
  ])(
    "judges again a call that is changed to %d on its way to the tool",
    async (amount, expected) => {
      const change = createMiddleware({
        name: "Change",
        wrapToolCall: (request, handler) =>
          handler({ ...request, toolCall: { ...request.toolCall, args: { amount } } }),
      });
      const { ran, start } = shopAgent([change, guard(pair(byAmount))]);
      await start();
      expect(ran).toEqual(expected);
    },
  );

  it("refuses a doubtful call when a jump skips the question", async () => {
    const hook = ({ messages }) => (messages.length === 2 ? { jumpTo: "tools" } : undefined);
    const jump = createMiddleware({ name: "Jump", afterModel: { canJumpTo: ["tools"], hook } });
    const { ran, start } = shopAgent([guard(unsure()), jump]);
    expect(toolResults(await start())[0].text).toMatch(/not been approved/);
    expect(ran).toEqual([]);
  });

  it("refuses a call that the panel never saw", async () => {
    const warning = silenceWarnings();
    const wrapModelCall = (request, handler) =>
      request.messages.length > 1
        ? handler(request)
        : new AIMessage({ content: "", tool_calls: [refundOf(1)] });
    const { ran, start } = shopAgent(
      [createMiddleware({ name: "Add", wrapModelCall }), guard(allowing())],
      [],
    );
    await start();
    expect(ran).toEqual([]);
    expect(warning.mock.calls[0][1].code).toBe("guard-bypassed");
  });

  it("asks nobody about a call that is already rejected", async () => {
    const native = humanInTheLoopMiddleware({ interruptOn: { refund: true } });
    const calls = [refundOf(20), { name: "lookUp", args: {}, id: "l" }];
    const { agent, ran, start } = shopAgent([guard(unsure()), native], [calls]);
    await start();
    expect((await decide(agent, { type: "reject" })).__interrupt__).toBeUndefined();
    expect(ran).toEqual(["lookUp"]);
  });

  it("needs the consent of each of two panels", async () => {
    const { agent, ran, start } = shopAgent([
      guard(allowing()),
      guard(unsure(), {}, { name: "Fraud" }),
    ]);
    await start();
    expect(ran).toEqual([]);
    await decide(agent, { type: "approve" });
    expect(ran).toEqual([20]);
  });

  it("leaves a tool's own error to toolErrorMiddleware", async () => {
    const fail = () => Promise.reject(new Error("Bank is down"));
    const tools = [tool(fail, { name: "refund", schema: z.object({}) })];
    await expect(shopAgent([guard(allowing())], undefined, { tools }).start()).rejects.toThrow(
      /Bank/,
    );
    const middleware = [guard(allowing()), toolErrorMiddleware({ onError: () => "Try later" })];
    expect(toolResults(await shopAgent(middleware, undefined, { tools }).start())[0].text).toBe(
      "Try later",
    );
  });
});

describe("mistakes", () => {
  it("names a mistyped tool before the model is called", async () => {
    const mistyped = (how) =>
      shopAgent([panelMiddleware({ panel: unsure(), tools: { refnud: how } })]);
    const { ran, start } = mistyped(true);
    await expect(start()).rejects.toThrow(
      /guards "refnud", but the agent's tools are: "refund", "lookUp"/,
    );
    expect(ran).toEqual([]);
    expect((await mistyped({ optional: true }).start()).messages.at(-1).text).toBe("Done");
  });

  it("names a missing checkpointer when a person is needed", async () => {
    const { ran, start } = shopAgent([guard(unsure())], undefined, { checkpointer: undefined });
    await expect(start()).rejects.toThrow(/cannot pause for a person.*checkpointer/);
    expect(ran).toEqual([]);
  });

  it.each([
    [{ tools: {} }, /name a tool/],
    [{ tools: ["refund"] }, /give an object/],
    [{ tools: { refund: false } }, /tools.refund/],
    [{ tools: { refund: { minLower: 1 } } }, /unknown key "minLower"/],
    [{ tools: { refund: { gate: { minLower: 90 } } } }, /from 0 to 1/],
    [{ onDoubt: "allow" }, /onDoubt/],
    [{ panel: {} }, /createPanel/],
  ])("refuses the options %j", (options, message) => {
    expect(() => guard(allowing(), {}, options)).toThrow(message);
  });
});
