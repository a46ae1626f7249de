export interface Completion {
  text: string;
  ending?: "whole" | "truncated" | "refusal" | "odd";
  /** The provider's own word for the ending, in place of `ending`. Null leaves it out. */
  word?: string | null;
  /** How many of the input tokens came from the cache. */
  cached?: number;
  thinking?: string;
  /** What the Responses API says before its answer. */
  commentary?: string;
  /** In place of `SERVED_MODEL`, on Chat Completions. */
  model?: string;
  /** The chance of each first token. */
  firstToken?: Record<string, number>;
}

/** What every reply says answered. */
export const SERVED_MODEL = "served-1";

// Every reply bills 100 tokens in, and 30 out of which 10 are thinking.
export const WIRE_FORMATS: {
  path: RegExp;
  /** JSON, or text for a stream of events. */
  body(reply: Completion): object | string;
  error?(error: { message?: string }): object;
}[] = [
  { path: /^\/mistral\//, body: mistral },
  { path: /api\/chat$/, body: ollama, error: ({ message }) => ({ error: message }) },
  { path: /converse$/, body: bedrock, error: ({ message }) => ({ message }) },
  { path: /chat\/completions$/, body: chatCompletion },
  { path: /responses$/, body: response },
  { path: /:generateContent/, body: gemini },
  { path: /messages$/, body: anthropic },
];

const CHAT_USAGE = { prompt_tokens: 100, completion_tokens: 30, total_tokens: 130 };

function openAiLogprobs({ text, firstToken = {} }: Completion) {
  const top_logprobs = Object.entries(firstToken).map(([token, p]) => ({
    token,
    logprob: Math.log(p),
  }));
  const tokens = top_logprobs.length > 0 ? text.split(/(?= )/) : [];
  return tokens.map((token) => ({ token, logprob: -1, top_logprobs }));
}

function wordFor({ word, ending = "whole" }: Completion, words: Record<string, string>) {
  return word === undefined ? words[ending] : word;
}

function chatCompletion(reply: Completion) {
  const { text, ending, thinking, cached } = reply;
  const said = ending === "refusal" ? { content: null, refusal: text } : { content: text };
  const finish_reason = wordFor(reply, {
    whole: "stop",
    truncated: "length",
    refusal: "stop",
    odd: "error",
  });
  const message = { role: "assistant", ...said, reasoning: thinking };
  const logprobs = reply.firstToken && { content: openAiLogprobs(reply) };
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    model: reply.model ?? SERVED_MODEL,
    choices: [{ index: 0, message, finish_reason, logprobs }],
    usage: { ...CHAT_USAGE, prompt_tokens_details: { cached_tokens: cached } },
  };
}

function response(reply: Completion) {
  const { text, ending = "whole", thinking } = reply;
  const part =
    ending === "refusal"
      ? { type: "refusal", refusal: text }
      : { type: "output_text", text, annotations: [], logprobs: openAiLogprobs(reply) };
  const summary = [{ type: "summary_text", text: thinking }];
  const content = [{ type: "output_text", text: reply.commentary, annotations: [] }];
  const aside = { type: "message", id: "msg_0", role: "assistant", phase: "commentary", content };
  return {
    id: "resp_1",
    object: "response",
    model: SERVED_MODEL,
    status: ending === "truncated" || ending === "odd" ? "incomplete" : "completed",
    incomplete_details: ending === "truncated" ? { reason: "max_output_tokens" } : null,
    output: [
      ...(thinking ? [{ type: "reasoning", id: "rs_1", summary }] : []),
      ...(reply.commentary ? [aside] : []),
      { type: "message", id: "msg_1", role: "assistant", content: [part] },
    ],
    usage: {
      input_tokens: 100,
      output_tokens: 30,
      total_tokens: 130,
      input_tokens_details: { cached_tokens: reply.cached },
    },
  };
}

function gemini({ text, ending = "whole", thinking, firstToken, cached }: Completion) {
  const usageMetadata = {
    promptTokenCount: 100,
    candidatesTokenCount: 20,
    totalTokenCount: 130,
    cachedContentTokenCount: cached,
  };
  if (ending === "refusal") return { promptFeedback: { blockReason: "SAFETY" }, usageMetadata };
  const parts = [...(thinking ? [{ text: thinking, thought: true }] : []), { text }];
  const finishReason = { whole: "STOP", truncated: "MAX_TOKENS", odd: "SOMETHING_NEW" }[ending];
  const candidates = Object.entries(firstToken ?? {}).map(([token, p]) => {
    return { token, logProbability: Math.log(p) };
  });
  const logprobsResult = firstToken && {
    chosenCandidates: [{ token: text }],
    topCandidates: [{ candidates }],
  };
  return {
    candidates: [{ content: { role: "model", parts }, finishReason, logprobsResult }],
    usageMetadata,
    modelVersion: SERVED_MODEL,
  };
}

function anthropic({ text, ending = "whole", thinking, cached = 0 }: Completion) {
  const endings = {
    whole: "end_turn",
    truncated: "max_tokens",
    refusal: "refusal",
    odd: "pause_turn",
  };
  return {
    id: "msg_1",
    type: "message",
    model: SERVED_MODEL,
    role: "assistant",
    content: [
      ...(thinking ? [{ type: "thinking", thinking, signature: "s" }] : []),
      { type: "text", text },
    ],
    stop_reason: endings[ending],
    usage: { input_tokens: 100 - cached, cache_read_input_tokens: cached, output_tokens: 30 },
  };
}

function ollama(reply: Completion) {
  const words = { whole: "stop", truncated: "length", refusal: "content_filter", odd: "unload" };
  return {
    model: SERVED_MODEL,
    message: { role: "assistant", content: reply.text, thinking: reply.thinking },
    done: true,
    done_reason: wordFor(reply, words),
    logprobs: reply.firstToken && openAiLogprobs(reply),
    prompt_eval_count: 100,
    eval_count: 30,
  };
}

function bedrock(reply: Completion) {
  const { text, thinking, cached = 0 } = reply;
  const thought = thinking ? [{ reasoningContent: { reasoningText: { text: thinking } } }] : [];
  const words = {
    whole: "end_turn",
    truncated: "max_tokens",
    refusal: "content_filtered",
    odd: "malformed_model_output",
  };
  return {
    output: { message: { role: "assistant", content: [...thought, { text }] } },
    stopReason: wordFor(reply, words),
    usage: { inputTokens: 100 - cached, cacheReadInputTokens: cached, outputTokens: 30 },
    trace: { promptRouter: { invokedModelId: SERVED_MODEL } },
  };
}

/** The ending comes in a chunk of its own. */
function mistral(reply: Completion) {
  const words = { whole: "stop", truncated: "length", refusal: "content_filter", odd: "error" };
  const event = (content: string, finish_reason: unknown, usage?: object) => {
    const choices = [{ index: 0, delta: { role: "assistant", content }, finish_reason }];
    return `data: ${JSON.stringify({ id: "1", model: SERVED_MODEL, choices, usage })}\n\n`;
  };
  return `${event(reply.text, null, CHAT_USAGE)}${event("", wordFor(reply, words))}data: [DONE]\n\n`;
}
