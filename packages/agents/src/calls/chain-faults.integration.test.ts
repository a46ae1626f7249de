import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { panelWith, QUESTION, serve } from "../../test/hosted.ts";
import { http } from "../../test/loopback.ts";
import { ALL_CLIENTS, chatOpenAi } from "../../test/other-clients.ts";
import { solver } from "../index.ts";

const text = "Final answer: Paris";
const prompt = ChatPromptTemplate.fromTemplate("{question}");
const CHAINS = {
  openai: (url) => chatOpenAi(url).pipe(new StringOutputParser()),
  bedrock: (url) => prompt.pipe(ALL_CLIENTS.bedrock(url).model).pipe(new StringOutputParser()),
  responses: (url) => prompt.pipe(ALL_CLIENTS.responses(url).model).pipe((reply) => reply.text),
};

beforeEach(() => void vi.spyOn(Math, "random").mockReturnValue(0));

describe.each(Object.keys(CHAINS))("a solver's chain around %s", (client) => {
  async function ask(reply, timeoutMs = 20_000) {
    const { url, calls } = await serve(() => reply);
    const panel = panelWith(solver(CHAINS[client](url)), { maxAttempts: 2, timeoutMs });
    return { report: (await panel.invoke(QUESTION)).members[0], calls };
  }

  test("answers, with its usage", async () => {
    const { report } = await ask(text);
    expect(report).toMatchObject({ samples: ["Paris"], usage: { calls: 1, inputTokens: 100 } });
  });

  test.each([
    ["provider-error", http(500), 2],
    ["rate-limited", http(429), 2],
    ["unauthorized", http(401), 1],
    ["network-error", { hangUp: true }, 2],
    ["empty-reply", "", 1],
    ["refused", { text, ending: "refusal" }, 1],
    ["truncated", { text, ending: "truncated" }, 1],
    ["provider-error", { text, ending: "odd" }, 2],
  ])("fails with %s, under the panel's retries alone", async (code, reply, attempts) => {
    const { report, calls } = await ask(reply);
    expect(report).toMatchObject({ status: "failed", error: { code }, attempts });
    expect(calls).toHaveLength(attempts);
  });

  test("times out on a stall, and closes its socket", async () => {
    const { report, calls } = await ask({ stall: true }, 700);
    expect(report.error.code).toBe("timeout");
    await calls[0].closed;
  });
});
