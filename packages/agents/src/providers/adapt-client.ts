// Adapts providers' clients to a panel: one plain request for each attempt, cancelled by its
// signal, with its key kept at its origin and its instructions cached.
import type { BaseMessage } from "@langchain/core/messages";
import type { ChatModel } from "../calls/converse.ts";
import { keepingKeys } from "./fetch.ts";
import { adaptGemini } from "./gemini.ts";
import { ANTHROPIC_BREAKPOINT, withBedrockFiles, withBreakpoint } from "./messages.ts";
import { adaptOllama } from "./ollama.ts";
import { adaptOpenAi } from "./openai.ts";
import { type ChatInternals, type Json, override, panelCall, prompting } from "./override.ts";
import { runnablesIn, type Shape } from "./runnable.ts";

type Adapter = (model: never) => void;

/** By `lc_name()`, which survives minifying. */
const ADAPTERS = new Map<string, Adapter>([
  ["ChatOpenAI", adaptOpenAi],
  ["ChatGoogleGenerativeAI", adaptGemini],
  ["ChatAnthropic", adaptAnthropic],
  ["ChatOllama", adaptOllama],
  ["ChatBedrockConverse", adaptBedrock],
  ["ChatMistralAI", adaptMistral],
]);

/** A model with no client that we know is returned as it is. */
export function adaptClient(model: ChatModel): ChatModel {
  if (!adapt(model)) return model;
  return {
    invoke: (input, options = {}) => panelCall.run(options, () => model.invoke(input, options)),
  };
}

function adapt(model: object): boolean {
  const inner = runnablesIn(model as Shape);
  if (inner.length > 0) return inner.map(adapt).includes(true);
  if ("_getModelInstance" in model) {
    // From `initChatModel`, which builds its client when it is called.
    override(model as { _getModelInstance(config: unknown): Promise<object> }, {
      _getModelInstance: (build) => async (config) => {
        const built = await build(config);
        adapt(built);
        return built;
      },
    });
    return true;
  }
  const adapter = adapterFor(model.constructor);
  adapter?.(model as never);
  return adapter !== undefined;
}

/** A subclass may have a name of its own, so its ancestors are asked too. */
function adapterFor(type: (object & { lc_name?(): string }) | undefined): Adapter | undefined {
  if (!type?.lc_name) return undefined;
  return ADAPTERS.get(type.lc_name()) ?? adapterFor(Object.getPrototypeOf(type));
}

function adaptAnthropic(model: ChatInternals & { batchClient?: { fetch: typeof fetch } }): void {
  override(model, {
    ...prompting([], (messages) => withBreakpoint(messages, ANTHROPIC_BREAKPOINT)),
    batchClient: (sdk) => sdk && override(sdk, { fetch: keepingKeys }),
  });
}

interface BedrockInternals extends ChatInternals {
  client: {
    config?: { retryStrategy(): Promise<unknown> };
    send(command: { input: { modelId?: string } }, options: unknown): Promise<Json>;
  };
}

/** Bedrock's other models refuse a request that has a cache point. */
const CACHES_ON_BEDROCK = /anthropic\.claude-(?!3|v2|instant)|amazon\.nova-/;
const NO_RETRIES = {
  retry: (send: (request: unknown) => unknown, request: unknown) => send(request),
};

function adaptBedrock(model: BedrockInternals): void {
  const prepare = (given: BaseMessage[]) => {
    const messages = withBedrockFiles(given);
    if (!CACHES_ON_BEDROCK.test(model.model)) return messages;
    return withBreakpoint(messages, {}, { cachePoint: { type: "default" } });
  };
  override(model, prompting(["imageLink", "fileLink"], prepare));
  const { client } = model;
  if (client.config) override(client.config, { retryStrategy: () => async () => NO_RETRIES });
  override(client, {
    // A reply names its model only if a router chose it.
    send: (send) => async (command, options) => {
      const reply = await send(command, options);
      const trace = reply.trace as { promptRouter?: { invokedModelId?: string } } | undefined;
      return { ...reply, model: trace?.promptRouter?.invokedModelId ?? command.input.modelId };
    },
  });
}

interface MistralInternals extends ChatInternals {
  maxRetries: number | undefined;
  streamUsage: boolean;
  httpClient: { request(request: Request): Promise<Response> } | undefined;
  completionWithRetry(request: Json, isStream: boolean): Promise<AsyncIterable<{ data: Json }>>;
}

/** Given a signal, this client always streams. */
function adaptMistral(model: MistralInternals): void {
  override(model, {
    ...prompting(["file"]),
    maxRetries: () => 0,
    streamUsage: () => true,
    // It looks at the signal only between chunks, and would leave a stalled socket open.
    httpClient: (own, { signal }) => ({
      request: (sent) =>
        own ? own.request(new Request(sent, { signal })) : fetch(sent, { signal }),
    }),
    completionWithRetry: (complete) => async (request, isStream) => {
      const reply = await complete(request, isStream);
      return isStream ? keepingEveryChunk(reply) : reply;
    },
  });
}

/** The client drops a chunk with neither text nor usage, and that one may say how the reply ended. */
async function* keepingEveryChunk(chunks: AsyncIterable<{ data: Json }>) {
  for await (const { data } of chunks) yield { data: { ...data, usage: data.usage ?? {} } };
}
