import { generateText, simulateReadableStream, stepCountIs, streamText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createPanel } from "../index.ts";
import { fakePanel } from "../testing/index.ts";
import { panelApproval } from "./index.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const USER = { role: "user", content: "My mug broke" };

/** Allows under 50, denies from 1,000, and is torn in between. */
function byAmount({ question }) {
  const amount = Number(/"amount":(\d+)/.exec(question.at(-1).text)[1]);
  const allow = amount < 50 ? 1 : amount < 1000 ? 0.5 : 0;
  return { allow, deny: 1 - allow };
}

/** An agent whose model makes these calls, turn by turn, all under one id as some servers do. */
function shop(inputs, options = {}, toolName = "refund") {
  const [ran, turns, member, onVerdict] = [[], [...inputs], vi.fn(byAmount), vi.fn()];
  const reply = () => {
    const input = turns.shift();
    const call = { type: "tool-call", toolCallId: "1", toolName, input: JSON.stringify(input) };
    const finishReason = { unified: input ? "tool-calls" : "stop" };
    return { content: input ? [call] : [], finishReason, usage, warnings: [] };
  };
  const model = new MockLanguageModelV4({
    doGenerate: async () => reply(),
    async doStream() {
      const { content, finishReason } = reply();
      const chunks = [...content, { type: "finish", finishReason, usage }];
      return { stream: simulateReadableStream({ chunks }) };
    },
  });
  const inputSchema = z.object({ amount: z.number().default(10000) });
  const execute = ({ amount }) => `Refunded ${ran.push(amount) && amount}`;
  const tools = {
    refund: tool({ description: "Pays money back", inputSchema, execute }),
    tip: tool({ inputSchema, execute, needsApproval: ({ amount }) => amount > 5 }),
  };
  const panel = createPanel({ members: { a: member, b: byAmount }, onVerdict });
  const guard = () =>
    panelApproval({ panel, tools: { refund: { instructions: "Up to 50." } }, ...options });
  const settings = { model, tools, toolApproval: guard(), stopWhen: stepCountIs(5) };
  return { ran, member, onVerdict, model, settings, guard };
}

const requestIn = (messages) =>
  messages
    .flatMap(({ content }) => content)
    .findLast(({ type }) => type === "tool-approval-request");
const answering = (messages, approved) => {
  const { approvalId } = requestIn(messages);
  const content = [{ type: "tool-approval-response", approvalId, approved }];
  return [...messages, { role: "tool", content }];
};

describe.each([
  ["generateText", generateText],
  ["streamText", streamText],
])("under %s", (_, run) => {
  async function go(settings, messages = [USER]) {
    const result = await run({ ...settings, messages });
    return {
      history: [...messages, ...(await result.responseMessages)],
      content: await result.content,
    };
  }

  it.each([
    [{ amount: 20 }, {}, [20], undefined],
    [{ amount: 5000 }, {}, [], "it was denied"],
    [{}, {}, [], "it was denied"],
    [{ amount: 60 }, { onDoubt: "deny" }, [], "it is not clearly allowed"],
    [{ amount: 20 }, { panel: fakePanel({ status: "unavailable" }) }, [], "could not be checked"],
  ])("%j runs only if it is allowed: case %#", async (input, options, expected, told) => {
    const { ran, settings, model } = shop([input], options);
    await go(settings);
    expect(ran).toEqual(expected);
    const { prompt } = [...model.doGenerateCalls, ...model.doStreamCalls][1];
    expect(JSON.stringify(prompt)).toContain(told ?? "Refunded 20");
  });

  it("runs what a person approves without asking the panel again, also in another process", async () => {
    const { ran, member, settings, guard } = shop([{ amount: 60 }]);
    const { history, content } = await go(settings);
    expect(content.at(-1).reason).toMatch(/^Needs clarifying/);
    expect(ran).toEqual([]);
    await go({ ...settings, toolApproval: guard() }, answering(history, true));
    expect(ran).toEqual([60]);
    expect(member).toHaveBeenCalledOnce();
  });

  it("takes an approval once, and shows the members nothing of it", async () => {
    const { ran, member, settings } = shop([{ amount: 60 }, { amount: 60 }]);
    await go(settings, answering((await go(settings)).history, true));
    expect(ran).toEqual([60]);
    const shown = JSON.stringify(member.mock.calls[1][0].question);
    expect(shown).toContain("Refunded 60");
    expect(shown).not.toMatch(/approval|clarifying/);
  });

  it("holds to a person's no until the user speaks again", async () => {
    const { ran, member, settings } = shop([
      { amount: 60 },
      { amount: 60 },
      undefined,
      { amount: 60 },
    ]);
    const { history } = await go(settings, answering((await go(settings)).history, false));
    expect(member).toHaveBeenCalledOnce();
    await go(settings, [...history, { role: "user", content: "Here is a photo" }]);
    expect(member).toHaveBeenCalledTimes(2);
    expect(ran).toEqual([]);
  });

  it.each([true, undefined])(
    "lets nobody approve what the panel denied (isAutomatic: %s)",
    async (isAutomatic) => {
      const { ran, settings } = shop([{ amount: 5000 }]);
      const proposed = (await go(settings)).history.slice(0, 2);
      requestIn(proposed).isAutomatic = isAutomatic;
      await go(settings, answering(proposed, true));
      expect(ran).toEqual([]);
    },
  );

  it("leaves an unguarded tool to its own needsApproval", async () => {
    const { ran, member, settings } = shop([{ amount: 1 }, { amount: 9 }], {}, "tip");
    await go(settings);
    expect(ran).toEqual([1]);
    expect(member).not.toHaveBeenCalled();
  });

  it("shows the panel the policy, the conversation and the call, and records the verdict", async () => {
    const { member, onVerdict, settings } = shop([{ amount: 20 }]);
    await go({ ...settings, runtimeContext: { metadata: { group: "chat-1" }, key: "secret" } });
    const { question, instructions } = member.mock.calls[0][0];
    expect(instructions).toBe("Up to 50.");
    expect(question.map(({ text }) => text).join()).toMatch(
      /My mug broke.*"amount":20.*Pays money/s,
    );
    expect(onVerdict.mock.calls[0][1].metadata).toEqual({ group: "chat-1" });
  });
});

it("names a mistyped tool, and runs nothing", async () => {
  const { ran, settings } = shop([{ amount: 20 }], { tools: { refnud: true } });
  await expect(generateText({ ...settings, messages: [USER] })).rejects.toThrow(
    /panelApproval guards "refnud", but the agent's tools are: "refund", "tip"/,
  );
  expect(ran).toEqual([]);
});

it("stops the members when the caller aborts", async () => {
  const controller = new AbortController();
  const { ran, member, settings } = shop([{ amount: 20 }]);
  member.mockImplementation(() => new Promise(() => controller.abort()));
  const runtimeContext = { signal: controller.signal };
  await expect(generateText({ ...settings, messages: [USER], runtimeContext })).rejects.toThrow(
    /abort/i,
  );
  expect(ran).toEqual([]);
});
