import { InputError, quote } from "@credalgraph/core/helpers";
import type { ChatClient, ChatModel } from "../calls/converse.ts";
import { isSecret } from "../calls/redact.ts";
import { digestOf } from "../digest.ts";
import { adaptClient } from "./adapt-client.ts";
import { type ListPrice, listPriceOf } from "./catalogue.ts";
import {
  anthropicClient,
  type Endpoint,
  googleClient,
  localClient,
  ollamaClient,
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
  /** Variables that send its client to another server. */
  baseUrlVariables?: string[];
}

const PROVIDERS = new Map<string, Provider>(
  Object.entries({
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
    ollama: { client: ollamaClient, baseUrl: "http://127.0.0.1:11434/v1" },
    local: { client: localClient },
  }),
);

interface Address {
  model: string;
  baseUrl?: string | undefined;
  apiKeyEnv?: string | undefined;
  tier?: string | undefined;
}

interface ConnectedClient extends ChatClient {
  baseUrlHash?: string;
  tuningHash?: string | undefined;
  listPrice?: ListPrice | undefined;
}

/** A model that the user built, adapted to a panel. */
export function clientFrom(given: ChatModel): ConnectedClient {
  const { servers, ...described } = describeClient(given);
  const adapted = adaptClient(given);
  const load = async (signal?: AbortSignal) => {
    if (described.isLocal) await (given as ChatModel & { load: ChatClient["load"] }).load(signal);
    return adapted;
  };
  return { ...described, ...describeServers(servers), load };
}

/** Checks a `provider:model` string and its key now, and loads its client when first asked. */
export function connect(id: string, options: Address): ConnectedClient {
  const { name, model, provider } = parseName(options.model);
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
  const isLocal = name === "local";
  return { model: options.model, secrets, load, isLocal, ...describeServers([options]) };
}

function parseName(full: string) {
  const [, name = "", model = ""] = /^([^:]*):(.+)$/s.exec(full) ?? [];
  return { name, model, provider: PROVIDERS.get(name) };
}

/** What follows from where a model and its fallbacks are served. */
function describeServers(addresses: readonly Address[]) {
  const servers = addresses.map((address) => {
    const { name, model, provider } = parseName(address.model);
    const ambient = provider?.baseUrlVariables?.map((variable) => process.env[variable]);
    const given = address.baseUrl ?? ambient?.find(Boolean);
    const url = given ?? provider?.baseUrl ?? provider?.keys?.home;
    return { name, model, tier: address.tier, isHome: !given, url: url && bareAddress(url) };
  });
  if (!servers.some(({ url }) => url)) return {};
  const urls = servers.map(({ url }) => url);
  // Another server has prices of its own, and so has a fallback.
  const { name, model, tier, isHome } = servers[0]!;
  const listPrice = isHome && servers.length === 1 ? listPriceOf(name, model, tier) : undefined;
  return { baseUrlHash: digestOf(urls, 16), listPrice };
}

/** Without credentials, which may change, and which a hash would not hide from guessing. */
export function bareAddress(url: string): string {
  if (!URL.canParse(url)) return url;
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/(\/v1)?\/?$/, "");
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
