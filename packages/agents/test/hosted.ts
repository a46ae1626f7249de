import { ChatOpenAI } from "@langchain/openai";
import { onTestFinished } from "vitest";
import { createPanel } from "../src/index.ts";
import { fakeMember } from "../src/testing/index.ts";
import { loopback } from "./loopback.ts";

/** A loopback server that closes with the test. */
export async function serve(reply, delayMs = 0) {
  const server = await loopback(reply, delayMs);
  onTestFinished(server.close);
  return server;
}

/** A member on each real client, pointed at `baseUrl`. */
export const CLIENTS = {
  openai: (baseUrl) => ({ model: "openai:gpt-6-luna", baseUrl }),
  responses: (baseURL) => ({
    model: new ChatOpenAI({
      model: "gpt-6-sol",
      apiKey: "k",
      useResponsesApi: true,
      configuration: { baseURL },
    }),
  }),
  google: (baseUrl) => ({ model: "google:gemini-3.5-flash", baseUrl }),
  anthropic: (baseUrl) => ({ model: "anthropic:claude-haiku-4-5", baseUrl }),
  ollama: (baseUrl) => ({ model: "ollama:smol", baseUrl }),
};

export const SURE = { Paris: 0.9, Lyon: 0.1 };
export const QUESTION = { question: "What is the capital of France?" };

/** The member under test, and two that would accept Paris on their own. */
export function panelWith(member, options = {}) {
  const members = { tested: member, second: fakeMember(SURE), third: fakeMember(SURE) };
  return createPanel({ members, candidates: ["Paris", "Lyon"], ...options });
}
