import { messageOf } from "@credalgraph/core/internal";
import { parseRetryAfterMs } from "@langchain/core/utils/async_caller";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { Failure } from "./failure.ts";

/** The fields that providers' clients put on their errors. Any may be missing. */
interface ProviderError {
  name?: string;
  status?: unknown;
  statusCode?: unknown;
  code?: unknown;
  type?: unknown;
  cause?: unknown;
  headers?: { get?(name: string): string | null };
  /** Gemini's `error.details`. */
  errorDetails?: { reason?: string; retryDelay?: string; violations?: { quotaId?: string }[] }[];
  blockReason?: string;
  finishReason?: string;
}

const SPENT = /^(insufficient_quota|credit_balance_exhausted|\w+_(usage|spend)_limit_exceeded)$/;
const UNREACHABLE =
  /fetch failed|connection (error|to \S+ failed)|^terminated|socket hang up|ECONN|ENOTFOUND|UND_ERR/i;

/** Gives whatever a member threw a stable code, and decides whether another try could help. */
export function classify(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  // A function member may call `interrupt`, which is no failure: the graph must see it.
  if (isGraphBubbleUp(thrown)) throw thrown;
  const error: ProviderError = typeof thrown === "object" && thrown !== null ? thrown : {};
  const said = messageOf(thrown);
  const status = Number(error.status ?? error.statusCode);

  if (error.name === "LocalModelError" || error.code === "unsupported-input")
    return new Failure(String(error.code), said);
  if (
    error.name === "ContextOverflowError" ||
    /input token count.*exceeds/i.test(said.slice(0, 500))
  ) {
    return new Failure("context-overflow", `Shorten the question, or use a larger model: ${said}`);
  }
  if (error.name === "EmptyContentError") return withoutContent(error);
  if (status >= 400) return fromStatus(status, error, said);
  if (error.name === "TimeoutError") return new Failure("timeout", said, "backoff");
  if (UNREACHABLE.test(said)) {
    const message = `Check the network and the member's baseUrl: ${rootCause(thrown)}`;
    return new Failure("network-error", message, "backoff");
  }
  return new Failure("member-error", said);
}

function fromStatus(status: number, error: ProviderError, said: string): Failure {
  const details = Array.isArray(error.errorDetails) ? error.errorDetails : [];
  if (status === 401 || status === 403 || details.some((d) => d?.reason === "API_KEY_INVALID")) {
    return new Failure("unauthorized", `Check the API key: ${said}`);
  }
  const quotas = details.flatMap((detail) => detail?.violations ?? []);
  if (
    status === 402 ||
    [error.code, error.type].some((name) => SPENT.test(String(name))) ||
    quotas.some((quota) => /PerDay|Daily/.test(quota?.quotaId ?? "")) ||
    (status === 400 && /credit balance is too low/i.test(said))
  ) {
    return new Failure("quota-exhausted", `Add credit, or wait for the quota: ${said}`);
  }

  const isPassing = status === 408 || status === 409 || status === 429 || status >= 500;
  const advice = error.headers?.get?.("x-should-retry");
  const retry = (advice ? advice === "true" : isPassing) ? waitAskedFor(error, details) : "never";
  if (status === 429) return new Failure("rate-limited", `Set requestsPerMinute: ${said}`, retry);
  if (isPassing) return new Failure("provider-error", `The provider failed: ${said}`, retry);
  return new Failure("bad-request", `Check the model's name and what it accepts: ${said}`, retry);
}

function waitAskedFor({ headers }: ProviderError, details: ProviderError["errorDetails"] = []) {
  const hints = [
    Number.parseFloat(headers?.get?.("retry-after-ms") ?? ""),
    parseRetryAfterMs(headers?.get?.("retry-after")) ?? Number.NaN,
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

export function truncated(): Failure {
  return new Failure("truncated", "The reply was cut off. Raise the model's token cap.", "now");
}

export function emptyReply(): Failure {
  return new Failure("empty-reply", "The reply was empty.", "now");
}

export function refused(why: string): Failure {
  return new Failure("refused", `The model or its filter declined to answer: ${why}`);
}

function rootCause(error: unknown, depth = 0): string {
  const cause = (error as ProviderError | null)?.cause;
  return (cause && depth < 5 ? rootCause(cause, depth + 1) : "") || messageOf(error);
}
