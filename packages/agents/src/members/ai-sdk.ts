import { isObject } from "@credalgraph/core/helpers";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { Part } from "../ballot/attachments.ts";
import { partsOf } from "../ballot/parts.ts";
import { keysIn } from "../calls/redact.ts";
import { digestOf } from "../digest.ts";
import { listPriceOf } from "../providers/catalogue.ts";
import { blocksOf, cannotTake } from "../providers/messages.ts";
import { checkReply } from "../providers/openai.ts";
import type { Json } from "../providers/override.ts";
import { bareAddress } from "../providers/providers.ts";
import { invalidMember, type MemberKind } from "./member.ts";
import { verbalMember } from "./verbal.ts";

/** A language model of the Vercel AI SDK, version 5 or later, such as `openai("gpt-6-luna")`. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

/** Specification v2 has the plain forms, and later ones the objects. */
interface Generated {
  content: { type: string; text?: string; providerMetadata?: Record<string, Json> }[];
  finishReason?: string | { unified: string; raw?: string };
  usage?: {
    inputTokens?: number | { total?: number; cacheRead?: number; cacheWrite?: number };
    outputTokens?: number | { total?: number };
    totalTokens?: number;
    cachedInputTokens?: number;
  };
  response?: { modelId?: string; body?: Json };
}

/** The SDK's own providers keep these, though its specification does not promise them. */
interface Configured extends AiSdkModel {
  supportedUrls?: Record<string, RegExp[]> | PromiseLike<Record<string, RegExp[]>>;
  config?: {
    baseURL?: string;
    url?(request: { path: string; modelId: string }): string;
    headers?: unknown;
  };
}

/** Where a provider's list prices hold. */
const HOME =
  /^https:\/\/(api\.openai\.com|api\.anthropic\.com|generativelanguage\.googleapis\.com)\//;

/** Known by its shape, so nobody has to install the SDK. */
export const aiSdkMember: MemberKind = {
  // Models of images and of speech have `doGenerate` too.
  matches: (model) =>
    typeof (model as AiSdkModel | null)?.doGenerate === "function" &&
    ["doStream", "supportedUrls"].some((name) => name in (model as object)),
  create(id, options) {
    const model = options.model as Configured;
    if (model.specificationVersion === "v1") {
      const fix = "Upgrade its provider to AI SDK 5 or later";
      throw invalidMember(id, `this model is from AI SDK 4. ${fix}`);
    }
    const { provider, modelId, config } = model;
    const [name = provider] = provider.split(".");
    const secrets: string[] = [];
    const url = config?.baseURL ?? config?.url?.({ path: "/", modelId }) ?? "";
    return verbalMember({
      model: `${name}:${modelId}`,
      secrets,
      runs: "hosted",
      listPrice: HOME.test(url) ? listPriceOf(name, modelId) : undefined,
      baseUrlHash: url ? digestOf([bareAddress(url)], 16) : undefined,
      async load() {
        if (secrets.length === 0) secrets.push(...(await keysOf(model)));
        return {
          invoke: (messages, { signal } = {}) => generate(model, messages as BaseMessage[], signal),
        };
      },
    });
  },
};

/** So that a server which echoes a key cannot put it in a report. */
async function keysOf({ config }: Configured): Promise<string[]> {
  const headers = typeof config?.headers === "function" ? config.headers() : config?.headers;
  return keysIn(Object.entries((await headers) ?? {}));
}

/** `doGenerate` makes one request. The SDK's retries are in `generateText`, which is not used. */
async function generate(model: AiSdkModel, messages: BaseMessage[], abortSignal?: AbortSignal) {
  await checkLinks(messages, model);
  const prompt = messages.map((each) => toSdkMessage(each, model));
  const request = { prompt, abortSignal, providerOptions: unstored(model) };
  const generating = Promise.resolve(model.doGenerate(request as never));
  const generated = (await generating.catch(throwErrorInReply)) as Generated;
  if (generated.response?.body?.choices) checkReply(generated.response.body);
  return toReply(generated);
}

/** The Responses API keeps the question unless told not to. Other servers may refuse the word. */
function unstored({ provider }: AiSdkModel): Json {
  if (/\.(chat|completion)$/.test(provider)) return {};
  const names = ["openai", ...(provider.endsWith(".responses") ? provider.split(".", 1) : [])];
  return Object.fromEntries(names.map((name) => [name, { store: false }]));
}

/** The SDK takes an error that came with HTTP 200 for a bad request, or for a garbled reply. */
function throwErrorInReply(error: Json): never {
  const { name, statusCode, responseBody, data, cause } = error ?? {};
  if (name === "AI_InvalidResponseDataError") checkReply(data as Json);
  if (statusCode === 200) checkReply((cause as { value?: Json } | undefined)?.value);
  // That of a real HTTP error is text.
  if (isObject(responseBody) && responseBody.error) checkReply(responseBody);
  throw error;
}

function toSdkMessage(message: BaseMessage, model: AiSdkModel) {
  if (message.type === "system") return { role: "system", content: message.text };
  const content = partsOf(message).map((part) => toSdkPart(part, model));
  return { role: message.type === "ai" ? "assistant" : "user", content };
}

function toSdkPart(part: Part, { specificationVersion }: AiSdkModel) {
  if (part.type === "text") return part;
  const isFile = part.type === "file";
  const url = isFile
    ? (part.url ?? `data:${part.mimeType};base64,${part.data}`)
    : part.image_url.url;
  const [header, mediaType = isFile ? part.mimeType : "image/*"] =
    /^data:([^;,]+)[^,]*;base64,/.exec(url) ?? [];
  const source = header
    ? { type: "data", data: url.slice(header.length) }
    : { type: "url", url: new URL(url) };
  const isUntagged = ["v2", "v3"].includes(specificationVersion);
  const data = isUntagged ? (source.data ?? source.url) : source;
  return { type: "file", mediaType, data, ...(isFile && part.metadata) };
}

/** `generateText` would download what a provider cannot fetch. A panel fetches nothing. */
async function checkLinks(messages: BaseMessage[], model: Configured): Promise<void> {
  for (const { url, mimeType } of blocksOf("fileLink", messages)) {
    const patterns = Object.entries((await model.supportedUrls) ?? {})
      .filter(([type]) => String(mimeType).startsWith(type.split("*")[0]!))
      .flatMap(([, each]) => each);
    if (!patterns.some((pattern) => pattern.test(String(url)))) throw cannotTake("fileLink");
  }
}

function toReply({ content, finishReason, usage = {}, response }: Generated): AIMessage {
  const { inputTokens, outputTokens, totalTokens = 0, cachedInputTokens } = usage;
  const input =
    typeof inputTokens === "object"
      ? inputTokens
      : { total: inputTokens, cacheRead: cachedInputTokens, cacheWrite: 0 };
  const output = typeof outputTokens === "object" ? outputTokens.total : outputTokens;
  const ending = typeof finishReason === "object" ? finishReason.unified : finishReason;
  // These say only that the SDK did not know the provider's word, if there was one.
  const isUntranslated = ending === "other" || ending === "unknown";
  const raw = typeof finishReason === "object" ? finishReason.raw : undefined;
  return new AIMessage({
    content: content
      .filter(({ type }) => type === "text")
      .map(({ text, providerMetadata = {} }) => {
        return { type: "text", text, phase: Object.values(providerMetadata)[0]?.phase };
      }),
    response_metadata: {
      finish_reason: isUntranslated ? raw : ending?.replace("-", "_"),
      // The SDK takes a response that is incomplete for no stated reason for a whole one.
      status: response?.body?.status,
      ...(response?.modelId && { model_name: response.modelId }),
    },
    usage_metadata: {
      input_tokens: input.total ?? 0,
      output_tokens: output ?? 0,
      total_tokens: totalTokens,
      input_token_details: {
        cache_read: input.cacheRead ?? 0,
        cache_creation: input.cacheWrite ?? 0,
      },
    },
  });
}
