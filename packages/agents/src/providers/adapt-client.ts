// Adapts providers' clients to a panel: one plain request for each attempt, cancelled by its
// signal, with log-probabilities on demand. It works on copies, and leaves the user's models alone.
import { AsyncCaller } from "@langchain/core/utils/async_caller";
import { Failure } from "../calls/failure.ts";
import type { Client } from "./describe.ts";

interface CallOptions {
  signal?: AbortSignal;
  top_logprobs?: number;
}

type Json = Record<string, unknown>;

interface Sender {
  _generate(messages: unknown, options: CallOptions, run: unknown): Promise<unknown>;
  completionWithRetry(request: Json, options?: object): Promise<Json>;
}

// A parent graph that streams would otherwise switch its members to streaming requests.
const UNSTREAMED = { streaming: false, disableStreaming: true };

export function adaptClient<Model extends object>(model: Model): Model {
  const { bound, runnable, fallbacks } = model as Client;
  // By exact class, because a subclass may have private fields, which a copy would lack.
  switch (model.constructor?.name) {
    case "RunnableBinding":
      return copy(model, { bound: adaptClient(bound!) });
    case "RunnableWithFallbacks":
      return copy(model, {
        runnable: adaptClient(runnable!),
        fallbacks: fallbacks!.map(adaptClient),
      });
    case "ConfigurableModel": {
      // From `initChatModel`, which builds its client when it is called.
      const lazy = model as { _getModelInstance(config: unknown): Promise<object> };
      return copy(model, {
        _getModelInstance: (config: unknown) => lazy._getModelInstance(config).then(adaptClient),
      });
    }
    case "ChatOpenAI":
    case "AzureChatOpenAI": {
      const { completions, responses } = model as Record<"completions" | "responses", Sender>;
      return copy(model, {
        ...UNSTREAMED,
        completions: intercept(completions, sendChatCompletion),
        responses: intercept(responses, sendResponse),
      });
    }
    case "ChatGoogleGenerativeAI": {
      // It takes no `maxRetries` with a call.
      const unretried = copy(model, { caller: new AsyncCaller({ maxRetries: 0 }) });
      return intercept(unretried as Model & Sender, sendToGemini);
    }
    case "ChatAnthropic":
      return copy(model, { disableStreaming: true });
    default:
      return model;
  }
}

type Send = (request: Json, extra?: object) => Promise<Json>;
type Interceptor = (send: Send, request: Json, options: CallOptions) => Promise<Json>;

async function sendChatCompletion(send: Send, request: Json, { top_logprobs }: CallOptions) {
  const reply = await send(top_logprobs ? { ...request, logprobs: true, top_logprobs } : request);
  const [choice] = Array.isArray(reply?.choices) ? reply.choices : [];
  // OpenRouter reports some errors with HTTP 200.
  const error = reply?.error ?? choice?.error;
  if (choice && !error) return reply;
  const message =
    error?.message ?? (typeof error === "string" ? error : "The reply has no choices.");
  throw Object.assign(new Error(message), {
    status: Number(error?.code) || 502,
    code: error?.code,
  });
}

async function sendResponse(send: Send, request: Json, { top_logprobs }: CallOptions) {
  const include = [...((request.include as string[]) ?? []), "message.output_text.logprobs"];
  const reply = await send(top_logprobs ? { ...request, include, top_logprobs } : request);
  if (!reply?.error) return reply;
  const message = `The provider failed: ${(reply.error as Error).message}`;
  throw new Failure("provider-error", message, "backoff");
}

async function sendToGemini(send: Send, request: Json, { top_logprobs, signal }: CallOptions) {
  const asked = top_logprobs && { responseLogprobs: true, logprobs: top_logprobs };
  const generationConfig = { ...(request.generationConfig as Json), ...(asked || {}) };
  // Its client does not pass the signal on, and would leave a stalled socket open.
  const reply = await send({ ...request, generationConfig }, { signal });
  // It also throws on a reply that is all thinking, and so would lose what that cost.
  const { candidates = [] } = reply.response as { candidates?: Json[] };
  for (const candidate of candidates) candidate.content ??= { parts: [] };
  return reply;
}

/** A copy of a client whose requests pass through `interceptor`, with the options of their call. */
function intercept<T extends Sender>(client: T, interceptor: Interceptor): T {
  const plain = copy(client, UNSTREAMED);
  const _generate: Sender["_generate"] = (messages, options, run) => {
    const completionWithRetry: Sender["completionWithRetry"] = (request, given) => {
      const send: Send = (final, extra) => plain.completionWithRetry(final, { ...given, ...extra });
      return interceptor(send, request, options);
    };
    const forThisCall = Object.assign(Object.create(plain), { completionWithRetry });
    return forThisCall._generate(messages, options, run);
  };
  return copy(plain, { _generate });
}

function copy<T extends object>(original: T, changes: object): T {
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original, changes);
}
