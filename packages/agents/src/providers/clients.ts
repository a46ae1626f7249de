// Each client is imported on first use: they take up to half a second each to load.
import { Failure } from "../calls/failure.ts";

export interface Endpoint {
  model: string;
  baseUrl: string | undefined;
  apiKey: string | undefined;
}

// Given no key, a client would fall back on its provider's own, and send that to any server.
const NO_KEY = "none";

export async function openAiClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatOpenAI } = await import("@langchain/openai");
  const fetch = fetchWithOnly({ authorization: apiKey && `Bearer ${apiKey}` });
  const configuration = baseUrl ? { baseURL: baseUrl, fetch } : {};
  return new ChatOpenAI({ model, apiKey: apiKey ?? NO_KEY, configuration });
}

export async function googleClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatGoogleGenerativeAI } = await import("@langchain/google-genai");
  return new ChatGoogleGenerativeAI({ model, baseUrl, apiKey: apiKey ?? NO_KEY });
}

export async function anthropicClient({ model, baseUrl, apiKey }: Endpoint) {
  const { ChatAnthropic } = await import("@langchain/anthropic").catch(() => {
    const fix = "Install it: npm install @langchain/anthropic";
    throw new Failure("missing-package", `anthropic: members need @langchain/anthropic. ${fix}`);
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

/** The SDKs add whatever tokens, project ids and custom headers they find in the environment. */
function fetchWithOnly(credentials: Record<string, string | undefined>): typeof fetch {
  return (url, init) => {
    const offered = [...new Headers(init?.headers)];
    const headers = new Headers(offered.filter(([name]) => HARMLESS.test(name)));
    for (const [name, key] of Object.entries(credentials)) if (key) headers.set(name, key);
    return fetch(url, { ...init, headers });
  };
}

const HARMLESS = /^(accept|content-type|user-agent|anthropic-(version|beta))$/;
