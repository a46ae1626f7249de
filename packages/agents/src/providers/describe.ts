import { isSecret } from "../calls/redact.ts";
import type { ListPrice } from "./catalogue.ts";
import { runnablesIn, type Shape } from "./runnable.ts";

/** What is known of a member's model before it is loaded. */
export interface ModelInfo {
  /** `provider:model`, or just the kind of thing where it has no name. */
  model: string;
  secrets: string[];
  /** A hosted member needs a price under a limit on cost. Local ones take turns on the cores. */
  runs: "hosted" | "locally" | "as-code";
  /** A hash of the address of its server. */
  baseUrlHash?: string | undefined;
  /** Of its temperature and the like, where its client has any set. */
  tuningHash?: string | undefined;
  /** On a `Member`, present only if it is the `price`. */
  listPrice?: ListPrice | undefined;
}

/** Each client has its own name for the address of its server, or for options that hold a `baseURL`. */
const ADDRESSES = ["baseUrl", "apiUrl", "anthropicApiUrl", "serverURL", "azureOpenAIEndpoint"];
const ADDRESS_HOLDERS = ["clientConfig", "configuration", "clientOptions"];

const FALLS_BACK_ON = ", else ";

/** Every model that may answer under a member's name, if it has a name of its own. */
export function modelsIn(name: string): string[] {
  return name.split(FALLS_BACK_ON).filter((model) => model.includes(":"));
}

/** Names a model object as the string for the same model would, so a profile fits either. */
export function describeClient(given: object): ModelInfo {
  const names = clientsIn(given as Shape).map(nameOf);
  return { model: names.join(FALLS_BACK_ON), secrets: secretsIn(given as Shape), runs: "hosted" };
}

/** The client inside any wrappers, and then those that it falls back on. */
export function clientsIn(client: Shape): Shape[] {
  const { bound, runnable, fallbacks, _defaultConfig: config } = client;
  if (bound) return clientsIn(bound);
  if (runnable && fallbacks) return [runnable, ...fallbacks].flatMap(clientsIn);
  return [config ? { ...config, _provider: config.modelProvider ?? "chat" } : client];
}

export function nameOf(client: Shape): string {
  const type = String(client._llmType?.() ?? client._provider ?? "runnable");
  const provider = /^google(generativeai|-genai)$/.test(type) ? "google" : type;
  return typeof client.model === "string" ? `${provider}:${client.model}` : provider;
}

export function baseUrlOf(client: Shape): string | undefined {
  const held = ADDRESS_HOLDERS.map((name) => (client[name] as Shape | undefined)?.baseURL);
  const urls = [...ADDRESSES.map((name) => client[name]), ...held];
  return urls.find((url): url is string => typeof url === "string" && url !== "");
}

function secretsIn(client: Shape): string[] {
  const own = [client.apiKey, client._defaultConfig?.apiKey].filter(isSecret);
  return [...own, ...runnablesIn(client).flatMap(secretsIn)];
}
