import type { ErrorCode } from "@credalgraph/core";
import { messageOf } from "@credalgraph/core/helpers";
import { parseRetryAfterMs } from "@langchain/core/utils/async_caller";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { emptyReply, refused, truncated } from "./ending.ts";
import { Failure, OutageFailure } from "./failure.ts";

/** The fields that providers' clients put on their errors. Any may be missing. */
interface ProviderError {
  name?: string;
  status?: unknown;
  statusCode?: unknown;
  status_code?: unknown;
  code?: unknown;
  type?: unknown;
  cause?: unknown;
  headers?: { get?(name: string): string | null };
  /** The AI SDK's. */
  responseHeaders?: Record<string, string>;
  data?: { error?: { code?: unknown; type?: unknown } };
  /** Bedrock's. */
  $metadata?: { httpStatusCode?: unknown };
  $response?: { headers?: Record<string, string> };
  /** Gemini's `error.details`. */
  errorDetails?: { reason?: string; retryDelay?: string; violations?: { quotaId?: string }[] }[];
  blockReason?: string;
  finishReason?: string;
}

/** Providers disagree on the status of these faults, so their code, type and message are read. */
const SAYS = {
  overflow:
    /context_length_exceeded|exceed_context_size|input token count.*exceeds|exceeds? the (available )?context|maximum context length|(input|prompt) is too long/i,
  filtered: /content_filter|content_policy|moderation|(input|prompt) was flagged/i,
  spent:
    /insufficient_quota|credit_balance_exhausted|_(usage|spend)_limit_exceeded|credit balance is too low|specified (workspace )?API usage limits/i,
  noLogprobs:
    /logprobs\W+(is|are) not (enabled|supported)|(unsupported parameter|not (allowed to request|support))\W+(top_)?logprobs/i,
  noSuchModel: /model_not_found|not a valid model|invalid.model|model identifier is invalid/i,
  /** OpenRouter passes on the status of a provider that it routes to. */
  upstream: /provider returned error/i,
};
const UNREACHABLE =
  /fetch failed|connection (error|to \S+ failed)|^terminated|socket hang up|ECONN|ENOTFOUND|EAI_AGAIN|UND_ERR|ERR_HTTP2|http2 request did not|unable to make request|cannot connect to API|^did not receive done/i;
/** A bare "fetch failed" hides its cause, and so might be any of these. */
const CUT_OFF =
  /other side closed|^terminated|socket hang up|ECONNRESET|(?<!connect )time(d )?out|fetch failed$|^did not receive done/i;
/** Faults of a local model that no other question would avoid. */
const CANNOT_LOAD =
  /^(engine-missing|download-failed|model-not-found|(corrupt|unsupported)-model)$/;

/** Gives whatever a member threw a stable code, and decides whether another try could help. */
export function classify(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  // An agent or a function may call `interrupt`, which is no failure: the graph must see it.
  if (isGraphBubbleUp(thrown)) throw thrown;
  if (lacksCheckpointer(thrown)) return cannotPause();
  const error: ProviderError = typeof thrown === "object" && thrown !== null ? thrown : {};
  const said = messageOf(thrown);
  const { code, type } = error.data?.error ?? error;
  const words = `${said.slice(0, 1000)} ${code} ${type}`;
  const status = Number(
    error.status ?? error.statusCode ?? error.status_code ?? error.$metadata?.httpStatusCode,
  );

  if (error.name === "LocalModelError" || error.code === "unsupported-input") {
    const code = String(error.code);
    return new (CANNOT_LOAD.test(code) ? OutageFailure : Failure)(code as ErrorCode, said);
  }
  if (error.name === "ContextOverflowError" || SAYS.overflow.test(words)) {
    const fix = "Shorten the question, or use a larger context (OLLAMA_CONTEXT_LENGTH, on Ollama)";
    return new Failure("context-overflow", `${fix}: ${said}`);
  }
  if (error.name === "EmptyContentError") return withoutContent(error);
  if (error.name === "AI_LoadAPIKeyError") {
    return new OutageFailure("unauthorized", `Check the API key: ${said}`);
  }
  if (status >= 400) return fromStatus(status, error, said, words);
  if (UNREACHABLE.test(words)) {
    const message = `Check the network and the member's baseUrl: ${rootCause(thrown)}${proxyHint()}`;
    return new OutageFailure("network-error", message, "backoff");
  }
  if (error.name === "TimeoutError") return new OutageFailure("timeout", said, "backoff");
  return new Failure("member-error", said);
}

/** Whether the request arrived, and its reply did not. */
export function wasCutOff(thrown: unknown): boolean {
  return CUT_OFF.test(rootCause(thrown));
}

/** What LangGraph throws for an interrupt that no graph could be resumed from. */
export function lacksCheckpointer(thrown: unknown): boolean {
  return /No checkpointer set|^Called interrupt\(\) outside/.test(messageOf(thrown));
}

export function cannotPause(): Failure {
  const fix = "Ask the panel with panel.asNode(), in a graph that has a checkpointer";
  return new Failure("cannot-pause", `It interrupted, and there is no graph to pause. ${fix}.`);
}

function fromStatus(status: number, error: ProviderError, said: string, words: string): Failure {
  const details = Array.isArray(error.errorDetails) ? error.errorDetails : [];
  const isRejected = status === 400 || status === 403;
  if (isRejected && SAYS.filtered.test(words)) return refused(said);
  if (isRejected && SAYS.noLogprobs.test(words)) {
    return new OutageFailure("no-logprobs", `Use elicit: "verbal": ${said}`);
  }
  if (status === 401 || status === 403 || details.some((d) => d?.reason === "API_KEY_INVALID")) {
    return new OutageFailure("unauthorized", `Check the API key: ${said}`);
  }
  const quotas = details.flatMap((detail) => detail?.violations ?? []);
  const isDaily = quotas.some((quota) => /PerDay|Daily/.test(quota?.quotaId ?? ""));
  if (status === 402 || isDaily || SAYS.spent.test(words)) {
    return new OutageFailure("quota-exhausted", `Add credit, or wait for the quota: ${said}`);
  }

  const isPassing =
    [408, 409, 424, 429].includes(status) ||
    status >= 500 ||
    (status === 404 && SAYS.upstream.test(words));
  const advice = headerOf(error, "x-should-retry");
  const retry = (advice ? advice === "true" : isPassing) ? waitAskedFor(error, details) : "never";
  if (status === 429) {
    return new OutageFailure("rate-limited", `Set requestsPerMinute: ${said}`, retry);
  }
  if (isPassing) return new OutageFailure("provider-error", `The provider failed: ${said}`, retry);
  const message = `Check the model's name and what it accepts: ${said}`;
  return status === 404 || SAYS.noSuchModel.test(words)
    ? new OutageFailure("bad-request", message, retry)
    : new Failure("bad-request", message, retry);
}

function headerOf({ headers, $response, responseHeaders, cause }: ProviderError, name: string) {
  // The AI SDK's gateway wraps the error that has them.
  const plain = $response?.headers ?? responseHeaders ?? (cause as ProviderError)?.responseHeaders;
  return headers?.get?.(name) ?? plain?.[name] ?? "";
}

function waitAskedFor(error: ProviderError, details: ProviderError["errorDetails"] = []) {
  const hints = [
    Number.parseFloat(headerOf(error, "retry-after-ms")),
    parseRetryAfterMs(headerOf(error, "retry-after")) ?? Number.NaN,
    ...details.map((detail) => 1000 * Number.parseFloat(detail?.retryDelay ?? "")),
  ];
  return hints.find((ms) => ms >= 0) ?? "backoff";
}

/** Gemini's client throws where the others return an empty message. */
function withoutContent({ blockReason, finishReason = "STOP" }: ProviderError): Failure {
  if (finishReason === "MAX_TOKENS") return truncated();
  if (!blockReason && finishReason === "STOP") return emptyReply();
  return refused(blockReason ?? finishReason);
}

function rootCause(error: unknown, depth = 0): string {
  const cause = (error as ProviderError | null)?.cause;
  return (cause && depth < 5 ? rootCause(cause, depth + 1) : "") || messageOf(error);
}

/** A library must not change the network of its whole process, so it only names the fix. */
function proxyHint(): string {
  const { env } = process;
  const name = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"].find((each) => env[each]);
  if (!name || env.NODE_USE_ENV_PROXY === "1") return "";
  return `. Node ignores ${name} unless you set NODE_USE_ENV_PROXY=1 (on Node 24), or call undici's setGlobalDispatcher(new EnvHttpProxyAgent()).`;
}
