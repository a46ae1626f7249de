// Ollama drops the start of a prompt that is too long, policy and all, and answers as if it had
// not. Only its own API, /api/chat, can be told to refuse instead.
import { quote } from "@credalgraph/core/helpers";
import { DATA_URL } from "../ballot/attachments.ts";
import { warn } from "../warn.ts";
import { keepingKeys } from "./fetch.ts";
import type { CallOptions, ChatInternals, Json } from "./override.ts";
import { override, prompting } from "./override.ts";

const WHOLE_PROMPT = { truncate: false, shift: false };

export interface OpenAiInternals extends ChatInternals {
  completions?: OpenAiInternals;
  responses?: OpenAiInternals;
  clientConfig: { baseURL?: string };
  promptCacheOptions?: object;
  client?: {
    baseURL: string;
    fetch: typeof fetch;
    post(url: string, options: object): Promise<NativeReply>;
  };
  _llmType(): string;
  _getClientOptions(options: undefined): unknown;
  completionWithRetry(request: Json, options?: CallOptions): Promise<Json>;
}

interface OllamaInternals extends ChatInternals {
  client: { fetch: typeof fetch; chat(request: Json): Promise<unknown> };
}

interface NativeReply {
  model?: string;
  message?: { content?: string };
  done?: boolean;
  done_reason?: string;
  logprobs?: unknown[];
  prompt_eval_count?: number;
  eval_count?: number;
}

interface Message {
  role: string;
  content: string | { text?: string; image_url?: { url: string } }[];
}

/** A `ChatOllama` that the user built. */
export function adaptOllama(model: OllamaInternals): void {
  override(model, prompting(["imageLink", "file"]));
  override(model.client, {
    chat: (chat) => (request) => chat({ ...request, ...WHOLE_PROMPT }),
    // In place of its own signal, which leaves a stalled socket open, and fires for any call's.
    fetch: (send, call) => (url, init) => keepingKeys(send)(url, { ...init, signal: call.signal }),
  });
}

/** Makes an OpenAI client of our own speak to /api/chat, in place of /v1. */
export function withNativeChat<Model extends object>(client: Model): Model {
  const model = client as Model & OpenAiInternals;
  const complete = model.completionWithRetry.bind(model);
  model.completionWithRetry = async (request, options) => {
    const { logprobs, top_logprobs } = request;
    const reply = await chatNatively(model, request, { logprobs, top_logprobs }, options?.signal);
    return reply ? asChatCompletion(reply) : complete(request, options);
  };
  return client;
}

const warned = new WeakSet<object>();

/** For a reply that came from Ollama's /v1: throws unless the model saw the whole prompt. */
export async function checkWholePrompt(
  model: OpenAiInternals,
  request: Json,
  { signal }: CallOptions,
) {
  const isChecked = await chatNatively(model, request, { options: { num_predict: 1 } }, signal);
  if (isChecked || warned.has(model)) return;
  warned.add(model);
  const risk = "so Ollama may drop the start of a long prompt unnoticed. Let that path through";
  warn("ollama-truncation", `The server of ${quote(model.model)} has no /api/chat, ${risk}.`);
}

/** Undefined if the server offers only /v1, as some gateways do. */
async function chatNatively(
  model: OpenAiInternals,
  request: Json,
  fields: Json,
  signal: AbortSignal | undefined,
): Promise<NativeReply | undefined> {
  // This is what creates its `client`.
  model._getClientOptions(undefined);
  const url = model.client!.baseURL.replace(/(\/v1)?\/?$/, "/api/chat");
  const messages = (request.messages as Message[]).map(nativeMessage);
  const body = { model: request.model, messages, stream: false, ...WHOLE_PROMPT, ...fields };
  try {
    const reply = await model.client!.post(url, { body, signal });
    return reply?.message && reply;
  } catch (error) {
    const { status = 0, message } = error as Error & { status?: number };
    // Ollama itself answers 404 for a model that it lacks.
    if ([403, 404, 405].includes(status) && !/model.*not found/.test(message)) return undefined;
    throw error;
  }
}

function nativeMessage({ role, content }: Message) {
  if (typeof content === "string") return { role, content };
  return {
    role,
    content: content.flatMap(({ text }) => text ?? []).join("\n"),
    images: content.flatMap(({ image_url }) => image_url?.url.replace(DATA_URL, "") ?? []),
  };
}

function asChatCompletion(reply: NativeReply): Json {
  const { model, message, done, done_reason, logprobs } = reply;
  const choice = {
    message: { role: "assistant", content: message?.content },
    finish_reason: done === false ? "unfinished" : done_reason,
    logprobs: logprobs && { content: logprobs },
  };
  const usage = { prompt_tokens: reply.prompt_eval_count, completion_tokens: reply.eval_count };
  return { model, choices: [choice], usage };
}
