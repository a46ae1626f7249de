import { isSecret } from "../calls/redact.ts";

/** The fields by which LangChain's models and wrappers show what they are. */
export interface Client extends Addressed {
  bound?: Client;
  runnable?: Client;
  fallbacks?: Client[];
  model?: unknown;
  apiKey?: unknown;
  profile?: { imageInputs?: boolean };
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
    servers: clients.map((client) => ({ model: nameOf(client), baseUrl: baseUrlOf(client) })),
    isLocal: "likelihoods" in model && "load" in model,
    readsImages: clients.some(({ profile }) => profile?.imageInputs !== false),
    secrets: clients.flatMap(({ apiKey }) => (isSecret(apiKey) ? [apiKey] : [])),
  };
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

function baseUrlOf(client: Addressed): string | undefined {
  const { baseUrl, apiUrl, anthropicApiUrl, serverURL, azureOpenAIEndpoint } = client;
  const nested = [client.clientConfig, client.configuration, client.clientOptions];
  return [baseUrl, apiUrl, anthropicApiUrl, serverURL, azureOpenAIEndpoint]
    .concat(nested.map((options) => options?.baseURL))
    .find((url): url is string => typeof url === "string" && url !== "");
}
