// A guard asks one question, over "allow" and "deny". It takes the rows that ask over "yes" and "no"
// of members that are functions, with the words exchanged on the way in and out.
import { generateText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect } from "vitest";
import { z } from "zod";
import { panelApproval } from "../../packages/agents/src/ai-sdk/index.ts";
import { createPanel, solver } from "../../packages/agents/src/index.ts";
import { panelMiddleware } from "../../packages/agents/src/middleware/index.ts";
import { shopAgent } from "../../packages/agents/test/agent.ts";
import { conforms } from "./table.ts";

const WORDS = { yes: "allow", no: "deny", allow: "yes", deny: "no" };
const exchanged = (value) =>
  value &&
  JSON.parse(
    JSON.stringify(value).replace(/"(yes|no|allow|deny)"/g, (_, word) => `"${WORDS[word]}"`),
  );

function isGuardable({ members, candidates, profile }, { question, instructions, ...kind }) {
  const areFunctions = Object.values(members).every(
    (each) => typeof (each.solves ?? each) === "function",
  );
  // A scope holds hashes of the words, which cannot be exchanged.
  // The agents below take their first message as text.
  return (
    areFunctions &&
    typeof question === "string" &&
    !profile?.scope &&
    String(candidates) === "yes,no" &&
    Object.keys(kind).length === 0
  );
}

function asGuard(member, question) {
  const ask = async (request) => {
    const candidates = exchanged(request.candidates);
    const said = await (member.solves ?? member)({ ...request, question, candidates });
    if (typeof said !== "string") return exchanged(said);
    return said.replace(/\b(yes|no)\b/gi, (word) => WORDS[word.toLowerCase()]);
  };
  return member.solves ? solver(ask, member.options) : ask;
}

/** `run` gives what became of the call: it must follow from the verdict. */
const guarding =
  (run) =>
  async ({ members, candidates, profile, costs, ...options }, { question, instructions }) => {
    const verdicts = [];
    const panel = createPanel({
      ...options,
      ...exchanged({ profile, costs }),
      members: Object.fromEntries(
        Object.entries(members).map(([id, each]) => [id, asGuard(each, question)]),
      ),
      onVerdict: (verdict) => verdicts.push(verdict),
    });
    // A guard's own default is stricter than the rows expect.
    const gate = costs ? {} : { minLower: panel.settings.gate.minLower };
    const outcome = await run({ panel, tools: { refund: { instructions, gate } } }, question);
    const [{ status, answer }] = verdicts;
    const isDoubt = status === "abstain" || status === "clarify";
    expect(outcome).toEqual({ ran: answer === "allow", asked: isDoubt });
    return exchanged(verdicts);
  };

describe("panelMiddleware", () =>
  conforms(
    guarding(async (options, question) => {
      const { ran, start } = shopAgent([panelMiddleware(options)]);
      const state = await start(question);
      return { ran: ran.length > 0, asked: "__interrupt__" in state };
    }),
    isGuardable,
  ));

describe("panelApproval", () =>
  conforms(
    guarding(async (options, prompt) => {
      const doGenerate = {
        content: [{ type: "tool-call", toolCallId: "1", toolName: "refund", input: "{}" }],
        finishReason: { unified: "tool-calls" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
      const { content, toolResults } = await generateText({
        model: new MockLanguageModelV4({ doGenerate }),
        tools: { refund: tool({ inputSchema: z.object({}), execute: () => "Refunded" }) },
        toolApproval: panelApproval(options),
        prompt,
      });
      const asked = content.some(
        (part) => part.type === "tool-approval-request" && !part.isAutomatic,
      );
      return { ran: toolResults.length > 0, asked };
    }),
    isGuardable,
  ));
