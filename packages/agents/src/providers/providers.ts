import { InputError, isObject, pick, quote } from "@credalgraph/core/helpers";
import type { ChatModel } from "../calls/converse.ts";
import { isSecret } from "../calls/redact.ts";
import { digestOf } from "../digest.ts";
import { adaptClient } from "./adapt-client.ts";
import { listPriceOf } from "./catalogue.ts";
import { PROVIDERS, type Provider } from "./clients.ts";
import { baseUrlOf, clientsIn, describeClient, type ModelInfo, nameOf } from "./describe.ts";
import type { Attachment } from "./messages.ts";
import type { Shape } from "./runnable.ts";

/** The settings that change what a model states, by the names that clients give them. */
const TUNING = ["temperature", "topP", "topK", "reasoning", "thinking"] as const;

interface Address {
  model: string;
  baseUrl?: string | undefined;
  apiKeyEnv?: string | undefined;
}

/** A member's chat model. */
export interface ChatClient extends ModelInfo {
  /** What it is known not to read. */
  refuses?: Attachment[] | undefined;
  /** Imports the provider, and for a local model fetches and loads it. */
  load(signal?: AbortSignal): Promise<ChatModel>;
}

/** A model that the user built, adapted to a panel. */
export function clientFrom(given: ChatModel): ChatClient {
  const shape = given as ChatModel & Shape;
  const clients = clientsIn(shape);
  const servers = clients.map((client) => ({ model: nameOf(client), baseUrl: baseUrlOf(client) }));
  const refuses: Attachment[] = [];
  if (clients.every(({ profile }) => profile?.imageInputs === false)) refuses.push("image");
  if (clients.every(({ profile }) => profile?.pdfInputs === false)) refuses.push("file");
  const isLocal = "likelihoods" in given && "load" in given;
  const adapted = adaptClient(given);
  return {
    ...describeClient(given),
    ...describeServers(servers, tierOf(shape)),
    runs: isLocal ? "locally" : "hosted",
    tuningHash: tuningHashOf(clients),
    refuses,
    async load(signal) {
      if (isLocal) await (given as Pick<ChatClient, "load">).load(signal);
      return adapted;
    },
  };
}

function tuningHashOf(clients: Shape[]): string | undefined {
  const tunings = clients.map((client) => {
    const { thinking, ...rest } = pick(client, TUNING);
    // Anthropic's client states its default.
    const thinks = isObject(thinking) && thinking.type !== "disabled";
    return JSON.stringify({ ...rest, ...(thinks && { thinking }) });
  });
  return tunings.some((tuning) => tuning !== "{}") ? digestOf(tunings, 12) : undefined;
}

/** OpenAI's service tier, which has prices of its own. */
function tierOf(client: Shape | undefined): string | undefined {
  const { modelKwargs, config, defaultOptions, bound, _defaultConfig } = client ?? {};
  const holders = [modelKwargs, config, defaultOptions, client] as { service_tier?: string }[];
  const stated = holders.map((each) => each?.service_tier);
  return stated.find(Boolean) ?? (client && tierOf(bound ?? _defaultConfig));
}

/** Checks a `provider:model` string and its key now, and loads its client when first asked. */
export function connect(id: string, options: Address): ChatClient {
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
  let client: Promise<ChatClient> | undefined;
  const load = async (signal?: AbortSignal) => {
    client ??= provider.client({ model, baseUrl, apiKey }).then(clientFrom);
    return (await client).load(signal);
  };
  const secrets = isSecret(apiKey) ? [apiKey] : [];
  const runs = name === "local" ? "locally" : "hosted";
  const { refuses } = provider;
  return { model: options.model, secrets, runs, refuses, load, ...describeServers([options]) };
}

function parseName(full: string) {
  const [, name = "", model = ""] = /^([^:]*):(.+)$/s.exec(full) ?? [];
  return { name, model, provider: PROVIDERS.get(name) };
}

/** What follows from where a model and its fallbacks are served. */
function describeServers(addresses: readonly Address[], tier?: string) {
  const servers = addresses.map((address) => {
    const { name, model, provider } = parseName(address.model);
    const ambient = provider?.baseUrlVariables?.map((variable) => process.env[variable]);
    const given = address.baseUrl ?? ambient?.find(Boolean);
    const url = given ?? provider?.baseUrl ?? provider?.keys?.home;
    return { name, model, isHome: !given, url: url && bareAddress(url) };
  });
  if (!servers.some(({ url }) => url)) return {};
  const urls = servers.map(({ url }) => url);
  // Another server has prices of its own, and so has a fallback.
  const { name, model, isHome } = servers[0]!;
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
