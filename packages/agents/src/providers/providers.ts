import { InputError, quote } from "@credalgraph/core/internal";
import type { ChatClient, ChatModel } from "../calls/converse.ts";
import { isSecret } from "../calls/redact.ts";
import { adaptClient } from "./adapt-client.ts";
import {
  anthropicClient,
  type Endpoint,
  googleClient,
  localClient,
  openAiClient,
} from "./clients.ts";
import { describeClient } from "./describe.ts";

interface Provider {
  client(
    endpoint: Endpoint,
  ): Promise<ChatModel & { load?(signal?: AbortSignal): Promise<unknown> }>;
  /** Where its key is looked for. The key is sent only to `home`. */
  keys?: { variables: string[]; home: string };
  /** For a provider that borrows another's client. */
  baseUrl?: string;
}

const PROVIDERS = new Map<string, Provider>(
  Object.entries({
    openai: {
      client: openAiClient,
      keys: { variables: ["OPENAI_API_KEY"], home: "https://api.openai.com" },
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
    },
    openrouter: {
      client: openAiClient,
      keys: { variables: ["OPENROUTER_API_KEY"], home: "https://openrouter.ai" },
      baseUrl: "https://openrouter.ai/api/v1",
    },
    ollama: { client: openAiClient, baseUrl: "http://127.0.0.1:11434/v1" },
    local: { client: localClient },
  }),
);

interface Address {
  model: string;
  baseUrl?: string | undefined;
  apiKeyEnv?: string | undefined;
}

/** A model that the user built, adapted to a panel. */
export function clientFrom(given: ChatModel): ChatClient {
  const described = describeClient(given);
  const adapted = adaptClient(given);
  const load = async (signal?: AbortSignal) => {
    if (described.isLocal) await (given as ChatModel & { load: ChatClient["load"] }).load(signal);
    return adapted;
  };
  return { ...described, load };
}

/** Checks a `provider:model` string and its key now, and loads its client when first asked. */
export function connect(id: string, options: Address): ChatClient {
  const [, name = "", model = ""] = /^([^:]*):(.+)$/s.exec(options.model) ?? [];
  const provider = PROVIDERS.get(name);
  if (!provider) {
    const known = [...PROVIDERS.keys()].map((each) => `${each}:`).join(", ");
    throw new InputError(
      "unknown-provider",
      `Member ${quote(id)}: ${quote(options.model)} names no known provider and model. Start it with one of ${known}`,
    );
  }
  const apiKey = keyFor(id, provider, options);
  const baseUrl = withApiPath(name, options.baseUrl) ?? provider.baseUrl;
  let client: ReturnType<Provider["client"]> | undefined;
  const load = async (signal?: AbortSignal) => {
    client ??= provider.client({ model, baseUrl, apiKey }).then(adaptClient);
    const ready = await client;
    await ready.load?.(signal);
    return ready;
  };
  const secrets = isSecret(apiKey) ? [apiKey] : [];
  return { model: options.model, secrets, load, isLocal: name === "local" };
}

function keyFor(id: string, { keys }: Provider, { baseUrl, apiKeyEnv }: Address) {
  const isHome = !baseUrl || new URL(baseUrl).origin === keys?.home;
  const variables = apiKeyEnv ? [apiKeyEnv] : (isHome && keys?.variables) || [];
  if (variables.length === 0) return undefined;
  const key = variables.map((variable) => process.env[variable]?.trim()).find(Boolean);
  if (key) return key;
  // A key pasted into apiKeyEnv must not be echoed.
  const named = variables.map((each) => (/^[A-Z\d_]+$/.test(each) ? each : "that apiKeyEnv names"));
  throw new InputError(
    "missing-api-key",
    `Member ${quote(id)} has no API key. Set the environment variable ${named.join(" or ")}.`,
  );
}

/** Ollama's address is usually written without the path of its OpenAI-style API. */
function withApiPath(provider: string, baseUrl: string | undefined): string | undefined {
  if (provider !== "ollama" || !baseUrl || new URL(baseUrl).pathname !== "/") return baseUrl;
  return new URL("/v1", baseUrl).href;
}
