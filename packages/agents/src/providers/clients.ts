// Each client is imported on first use: they take up to half a second each to load.
import type { ChatModel } from "../calls/converse.ts";
import { OutageFailure } from "../calls/failure.ts";
import { fetchWithOnly } from "./fetch.ts";
import type { Attachment } from "./messages.ts";
import { withNativeChat } from "./ollama.ts";

interface Endpoint {
  model: string;
  baseUrl: string | undefined;
  apiKey: string | undefined;
}

export interface Provider {
  client(endpoint: Endpoint): Promise<ChatModel>;
  /** Where its key is looked for. The key is sent only to `home`. */
  keys?: { variables: string[]; home: string };
  refuses?: Attachment[];
  /** For a provider that borrows another's client. */
  baseUrl?: string;
  /** Variables that send its client to another server. */
  baseUrlVariables?: string[];
}

export const PROVIDERS = new Map<string, Provider>(
  Object.entries<Provider>({
    openai: {
      client: openAiClient,
      keys: { variables: ["OPENAI_API_KEY"], home: "https://api.openai.com" },
      baseUrlVariables: ["OPENAI_API_BASE", "OPENAI_BASE_URL"],
    },
    google: {
      client: googleClient,
      keys: {
        variables: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
        home: "https://generativelanguage.googleapis.com",
      },
    },
    anthropic: {
      client: anthropicClient,
      keys: { variables: ["ANTHROPIC_API_KEY"], home: "https://api.anthropic.com" },
      baseUrlVariables: ["ANTHROPIC_API_URL", "ANTHROPIC_BASE_URL"],
    },
    openrouter: {
      client: openAiClient,
      keys: { variables: ["OPENROUTER_API_KEY"], home: "https://openrouter.ai" },
      baseUrl: "https://openrouter.ai/api/v1",
    },
    ollama: {
      client: (endpoint) => openAiClient(endpoint).then(withNativeChat),
      refuses: ["imageLink", "file"],
      baseUrl: "http://127.0.0.1:11434/v1",
    },
    local: { client: localClient },
  }),
);

// Given no key, a client would fall back on its provider's own, and send that to any server.
const NO_KEY = "none";

async function openAiClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatOpenAI, ChatOpenAICompletions } = await import("@langchain/openai");
  const fields = { model, apiKey: apiKey ?? NO_KEY };
  if (!baseUrl) return new ChatOpenAI(fields);
  // `ChatOpenAI` picks the Responses API by the model's name, and other servers lack that API.
  const fetch = fetchWithOnly({ authorization: apiKey && `Bearer ${apiKey}` });
  return new ChatOpenAICompletions({ ...fields, configuration: { baseURL: baseUrl, fetch } });
}

async function googleClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatGoogleGenerativeAI } = await import("@langchain/google-genai");
  return new ChatGoogleGenerativeAI({ model, baseUrl, apiKey: apiKey ?? NO_KEY });
}

async function anthropicClient({ model, baseUrl, apiKey }: Endpoint) {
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

async function localClient({ model }: Endpoint) {
  const { ChatLocal } = await import("@credalgraph/local");
  return new ChatLocal({ model });
}
