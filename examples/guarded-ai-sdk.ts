// An AI SDK agent whose refund tool runs only if a panel is sure that it should, or a person approves.
import { openai } from "@ai-sdk/openai";
import { generateText, type ModelMessage, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createPanel } from "credalgraph";
import { panelApproval } from "credalgraph/ai-sdk";
import { z } from "zod";
import { members } from "./members.ts";

const paid: number[] = [];
const refund = tool({
  description: "Pays a customer back",
  inputSchema: z.object({ amount: z.number() }),
  execute({ amount }) {
    paid.push(amount);
    return `Refunded $${amount}.`;
  },
});

// The local models cannot call tools, so without a key the agent's own model follows a script.
if (!process.env.OPENAI_API_KEY) console.log("No OpenAI key: the agent's model is scripted.");
const model = process.env.OPENAI_API_KEY ? openai("gpt-6-luna") : scripted();

const panel = createPanel({ members });
const policy = "Allow a refund only for damaged goods, and only up to the price paid.";
const toolApproval = panelApproval({ panel, tools: { refund: { instructions: policy } } });

const messages: ModelMessage[] = [{ role: "user", content: "My $12 mug arrived broken." }];
const result = await generateText({ model, tools: { refund }, toolApproval, messages });

const doubts = result.content.flatMap((part) =>
  part.type === "tool-approval-request" && !part.isAutomatic ? [part] : [],
);
if (doubts.length > 0) {
  // Your review page would show each reason, and send a person's answers.
  for (const { reason } of doubts) console.log(reason);
  const content = doubts.map(({ approvalId }) => {
    return { type: "tool-approval-response", approvalId, approved: true } as const;
  });
  messages.push(...result.responseMessages, { role: "tool", content });
  await generateText({ model, tools: { refund }, toolApproval, messages });
}
console.log(`Paid: ${JSON.stringify(paid)}`);

/** Proposes one refund, and then says that it is done. */
function scripted() {
  const call = { toolCallId: "1", toolName: "refund", input: '{"amount": 12}' };
  const usage = {
    inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 0, text: 0, reasoning: 0 },
  };
  const reply = { usage, warnings: [], finishReason: { unified: "stop" as const, raw: "stop" } };
  return new MockLanguageModelV4({
    doGenerate: [
      { ...reply, content: [{ type: "tool-call", ...call }] },
      { ...reply, content: [{ type: "text", text: "Done." }] },
    ],
  });
}
