// Each client is imported on first use: they take up to half a second each to load.
import { OutageFailure } from "../calls/failure.ts";
import { fetchWithOnly } from "./fetch.ts";
import { withNativeChat } from "./ollama.ts";

export interface Endpoint {
  model: string;
  baseUrl: string | undefined;
  apiKey: string | undefined;
}

// Given no key, a client would fall back on its provider's own, and send that to any server.
const NO_KEY = "none";

export async function openAiClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatOpenAI, ChatOpenAICompletions } = await import("@langchain/openai");
  const fields = { model, apiKey: apiKey ?? NO_KEY };
  if (!baseUrl) return new ChatOpenAI(fields);
  // `ChatOpenAI` picks the Responses API by the model's name, and other servers lack that API.
  const fetch = fetchWithOnly({ authorization: apiKey && `Bearer ${apiKey}` });
  return new ChatOpenAICompletions({ ...fields, configuration: { baseURL: baseUrl, fetch } });
}

export async function ollamaClient(endpoint: Endpoint) {
  return withNativeChat(await openAiClient(endpoint));
}

export async function googleClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatGoogleGenerativeAI } = await import("@langchain/google-genai");
  return new ChatGoogleGenerativeAI({ model, baseUrl, apiKey: apiKey ?? NO_KEY });
}

export async function anthropicClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatAnthropic } = await import("@langchain/anthropic").catch(() => {
    const fix = "Install it: npm install @langchain/anthropic";
    throw new OutageFailure(
      "missing-package",
      `anthropic: members need @langchain/anthropic. ${fix}`,
    );
  });
  const clientOptions = baseUrl
    ? { baseURL: baseUrl, fetch: fetchWithOnly({ "x-api-key": apiKey }) }
    : {};
  return new ChatAnthropic({ model, apiKey: apiKey ?? NO_KEY, clientOptions });
}

export async function localClient({ model }: Endpoint) {
  const { ChatLocal } = await import("@credalgraph/local");
  return new ChatLocal({ model });
}
