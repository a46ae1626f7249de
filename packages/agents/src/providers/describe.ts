import { isObject, pick } from "@credalgraph/core/helpers";
import { isSecret } from "../calls/redact.ts";
import { digestOf } from "../digest.ts";

/** The settings that change what a model states, by the names that clients give them. */
const TUNING = ["temperature", "topP", "topK", "reasoning", "thinking"] as const;

/** The fields by which LangChain's models and wrappers show what they are. */
export interface Client extends Addressed, Partial<Record<(typeof TUNING)[number], unknown>> {
  bound?: Client;
  runnable?: Client;
  fallbacks?: Client[];
  /** A list in a sequence, and an object in a map. */
  steps?: Client[] | Record<string, Client>;
  /** Of `RunnableBranch`. */
  branches?: [condition: Client, Client][];
  default?: Client;
  /** Of `RunnablePassthrough.assign`. */
  mapper?: Client;
  lc_runnable?: boolean;
  service_tier?: string;
  modelKwargs?: Client;
  defaultOptions?: Client;
  config?: Client;
  model?: unknown;
  apiKey?: unknown;
  profile?: { imageInputs?: boolean; pdfInputs?: boolean };
  _provider?: string;
  /** Of what `initChatModel` returns. */
  _defaultConfig?: Client & { modelProvider?: string };
  _llmType?(): string;
}

/** Each client has its own name for the address of its server. */
interface Addressed {
  baseUrl?: unknown;
  apiUrl?: unknown;
  anthropicApiUrl?: unknown;
  serverURL?: unknown;
  azureOpenAIEndpoint?: unknown;
  clientConfig?: { baseURL?: unknown };
  configuration?: { baseURL?: unknown };
  clientOptions?: { baseURL?: unknown };
}

const FALLS_BACK_ON = ", else ";

/** Every model that may answer under a member's name, if it has a name of its own. */
export function modelsIn(name: string): string[] {
  return name.split(FALLS_BACK_ON).filter((model) => model.includes(":"));
}

/** Names a model object as the string for the same model would, so a profile fits either. */
export function describeClient(model: object) {
  const clients = unwrap(model);
  return {
    model: clients.map(nameOf).join(FALLS_BACK_ON),
    servers: clients.map((client) => {
      return { model: nameOf(client), baseUrl: baseUrlOf(client), tier: tierOf(model) };
    }),
    tuningHash: tuningHashOf(clients),
    isLocal: "likelihoods" in model && "load" in model,
    readsImages: clients.some(({ profile }) => profile?.imageInputs !== false),
    readsFiles: clients.some(({ profile }) => profile?.pdfInputs !== false),
    secrets: secretsIn(model),
  };
}

function tuningHashOf(clients: Client[]): string | undefined {
  const tunings = clients.map((client) => {
    const { thinking, ...rest } = pick(client, TUNING);
    // Anthropic's client states its default.
    const thinks = isObject(thinking) && thinking.type !== "disabled";
    return JSON.stringify({ ...rest, ...(thinks && { thinking }) });
  });
  return tunings.some((tuning) => tuning !== "{}") ? digestOf(tunings, 12) : undefined;
}

/** What a wrapper or a chain is made of. What a function calls cannot be seen. */
export function runnablesIn(client: Client): Client[] {
  const { bound, runnable, fallbacks = [], steps = [], branches = [], mapper } = client;
  if (!bound && !runnable && !client.lc_runnable) return [];
  const parts = [
    bound,
    runnable,
    fallbacks,
    Object.values(steps),
    branches,
    client.default,
    mapper,
  ];
  return parts.flat(2).filter((part) => isObject(part)) as Client[];
}

function secretsIn(client: Client): string[] {
  const own = [client.apiKey, client._defaultConfig?.apiKey].filter(isSecret);
  return [...own, ...runnablesIn(client).flatMap(secretsIn)];
}

/** OpenAI's service tier, which has prices of its own. */
function tierOf(client: Client | undefined): string | undefined {
  const { modelKwargs, config, defaultOptions, bound, _defaultConfig } = client ?? {};
  const stated = [modelKwargs, config, defaultOptions, client].map((each) => each?.service_tier);
  return stated.find(Boolean) ?? (client && tierOf(bound ?? _defaultConfig));
}

function unwrap(client: Client): Client[] {
  if (client.bound) return unwrap(client.bound);
  if (client.runnable && client.fallbacks) {
    return [client.runnable, ...client.fallbacks].flatMap(unwrap);
  }
  const { _defaultConfig: config } = client;
  return [config ? { ...config, _provider: config.modelProvider ?? "chat" } : client];
}

function nameOf(client: Client): string {
  const type = client._llmType?.() ?? client._provider ?? "runnable";
  const provider = /^google(generativeai|-genai)$/.test(type) ? "google" : type;
  return typeof client.model === "string" ? `${provider}:${client.model}` : provider;
}

export function baseUrlOf(client: Addressed): string | undefined {
  const { baseUrl, apiUrl, anthropicApiUrl, serverURL, azureOpenAIEndpoint } = client;
  const nested = [client.clientConfig, client.configuration, client.clientOptions];
  return [baseUrl, apiUrl, anthropicApiUrl, serverURL, azureOpenAIEndpoint]
    .concat(nested.map((options) => options?.baseURL))
    .find((url): url is string => typeof url === "string" && url !== "");
}
