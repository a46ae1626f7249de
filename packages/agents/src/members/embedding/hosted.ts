// Any LangChain `Embeddings`. A member's limits, retries and usage count requests, so the clients
// that we know are made to send exactly one for each call, and to show how it went.
import { isObject } from "@credalgraph/core/helpers";
import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import { AsyncCaller } from "@langchain/core/utils/async_caller";
import { isSecret } from "../../calls/redact.ts";
import { digestOf } from "../../digest.ts";
import { baseUrlOf } from "../../providers/describe.ts";
import { type CallOptions, override, panelCall } from "../../providers/override.ts";
import type { Shape } from "../../providers/runnable.ts";
import type { EmbeddingClient } from "./vectors.ts";

export type Described = EmbeddingsInterface & Shape;

interface OpenAI {
  caller: AsyncCaller;
  client?: { fetch: typeof fetch };
  embeddingWithRetry(request: unknown): Promise<{ usage?: { prompt_tokens?: number } }>;
}

interface Google extends Described {
  _convertToContent(text: string): unknown;
  client: { batchEmbedContents(body: object, options: CallOptions): Promise<GoogleReply> };
}

interface GoogleReply {
  embeddings?: { values: number[] }[];
  usageMetadata?: { promptTokenCount?: number };
}

type EmbeddingCall = CallOptions & { tokens?: number };

/** Google's limit, and few enough that a failed request loses little. */
const MOST_TEXTS = 100;

/** Settings that change a model's vectors, as Google, Azure, Cohere, Voyage and Jina name them. */
const VARIANT_SETTINGS = [
  "taskType",
  "title",
  "outputDimensionality",
  "azureOpenAIApiDeploymentName",
  "inputType",
  "outputDimension",
  "task",
];

export function hostedClient(given: Described): EmbeddingClient {
  const { model, dimensions, prefix, batchSize, apiKey, azureOpenAIApiKey, clientConfig } = given;
  const settings = VARIANT_SETTINGS.filter((name) => name in given);
  const variant = settings.map((name) => [name, given[name] ?? null]);
  const isNamed = typeof model === "string";
  return {
    model: isNamed ? `embeddings:${model}` : "embeddings",
    secrets: [apiKey, azureOpenAIApiKey, (clientConfig as Shape)?.apiKey].filter(isSecret),
    options: dimensions ?? prefix,
    variant: variant.length > 0 ? digestOf(variant, 16) : undefined,
    origin: isNamed ? (baseUrlOf(given) ?? "") : undefined,
    batchSize: Math.min(Number(batchSize) || MOST_TEXTS, MOST_TEXTS),
    embed: isGoogle(given) ? throughGoogle(given) : throughDocuments(given),
  };
}

function isGoogle(model: Described): model is Google {
  // A subclass that embeds in its own way is left to it.
  const own = Object.getPrototypeOf(model) ?? {};
  const isStock = Object.hasOwn(own, "_convertToContent") || !Object.hasOwn(own, "embedDocuments");
  return isStock && "_convertToContent" in model && isObject((model as Google).client);
}

/** Its `embedDocuments` answers a failed request with empty vectors, and hides the cause. */
function throughGoogle(model: Google): EmbeddingClient["embed"] {
  return async (texts, signal) => {
    const requests = texts.map((text) => model._convertToContent(text));
    const reply = await model.client.batchEmbedContents({ requests }, { signal });
    const vectors = reply.embeddings?.map(({ values }) => values) ?? [];
    return { vectors, tokens: reply.usageMetadata?.promptTokenCount };
  };
}

function throughDocuments(model: Described): EmbeddingClient["embed"] {
  if ("embeddingWithRetry" in model) adaptOpenAI(model as Described & OpenAI);
  return async (texts, signal) => {
    const call: EmbeddingCall = { signal };
    const vectors = await panelCall.run(call, () => model.embedDocuments(texts));
    return { vectors, tokens: call.tokens };
  };
}

/** It would retry six times by itself, takes no signal, and drops the usage. */
function adaptOpenAI(model: OpenAI): void {
  override(model, {
    caller: () => new AsyncCaller({ maxRetries: 0 }),
    client: (sdk) => sdk && override(sdk, { fetch: cancellable }),
    embeddingWithRetry: (send, call: EmbeddingCall) => async (request) => {
      const reply = await send(request);
      call.tokens = (call.tokens ?? 0) + (reply?.usage?.prompt_tokens ?? 0);
      return reply;
    },
  });
}

function cancellable(send: typeof fetch, { signal }: CallOptions): typeof fetch {
  return (url, init) => {
    const signals = [signal, init?.signal].filter((each) => each instanceof AbortSignal);
    return send(url, { ...init, signal: AbortSignal.any(signals) });
  };
}
