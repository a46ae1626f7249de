import { keepingKeys } from "./fetch.ts";
import { ANTHROPIC_BREAKPOINT, blocksOf, cannotTake, withBreakpoint } from "./messages.ts";
import { checkWholePrompt, type OpenAiInternals } from "./ollama.ts";
import { type CallOptions, type Json, override, UNSTREAMED } from "./override.ts";

/** From gpt-5.6 on, the default is to charge for caching the whole prompt, which never recurs. */
const TAKES_BREAKPOINTS = /^gpt-(5\.[6-9]|[6-9])/;

/** The calls that name a file by its URL, which the client of Chat Completions drops without a word. */
const linkingFiles = new WeakSet<CallOptions>();

/** `ChatOpenAI`, the two clients that it chooses between, and their kin for Azure and others. */
export function adaptOpenAi(model: OpenAiInternals): void {
  const { completions, responses } = model;
  if (completions && responses) {
    override(model, UNSTREAMED);
    for (const inner of [completions, responses]) adaptOpenAi(inner);
    return;
  }
  override(model, {
    ...UNSTREAMED,
    client: (sdk) => sdk && override(sdk, { fetch: keepingKeys }),
    _generate: (generate, call) => (messages, options, run) => {
      if (blocksOf("fileLink", messages).length > 0) linkingFiles.add(call);
      if (model.model.startsWith("anthropic/")) {
        return generate(withBreakpoint(messages, ANTHROPIC_BREAKPOINT), options, run);
      }
      const isOpenAi = model._llmType() === "openai" && !model.clientConfig.baseURL;
      if (!isOpenAi || !TAKES_BREAKPOINTS.test(model.model))
        return generate(messages, options, run);
      const explicit = { mode: "explicit" };
      const marked = withBreakpoint(messages, { prompt_cache_breakpoint: explicit });
      const promptCacheOptions = model.promptCacheOptions ?? explicit;
      return generate(marked, { promptCacheOptions, ...options }, run);
    },
    completionWithRetry: (complete, call) => async (request, options) => {
      const isChat = "messages" in request;
      if (isChat && linkingFiles.has(call)) throw cannotTake("fileLink");
      const reply = await complete({ ...request, ...fieldsAddedTo(request, call) }, options);
      checkReply(reply);
      if (isChat && reply.system_fingerprint === "fp_ollama")
        await checkWholePrompt(model, request, call);
      return reply;
    },
  });
}

function fieldsAddedTo(request: Json, { top_logprobs }: CallOptions): Json {
  if ("messages" in request) return top_logprobs ? { logprobs: true, top_logprobs } : {};
  const include = [...((request.include as string[]) ?? []), "message.output_text.logprobs"];
  // Unlike Chat Completions, the Responses API keeps the question unless it is told not to.
  return { store: request.store ?? false, ...(top_logprobs && { include, top_logprobs }) };
}

/** OpenRouter and the Responses API report some errors with HTTP 200. */
export function checkReply(reply: Json | undefined): void {
  const [choice] = Array.isArray(reply?.choices) ? reply.choices : [];
  const error = reply?.error ?? choice?.error;
  if (!error && (choice || reply?.output)) return;
  const message =
    error?.message ?? (typeof error === "string" ? error : "The reply has no choices.");
  throw Object.assign(new Error(message), {
    status: Number(error?.code) || 502,
    code: error?.code,
  });
}
