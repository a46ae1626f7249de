import { CredalGraphError } from "@credalgraph/core";
import { InputError, invalidAt, LIMITS } from "@credalgraph/core/helpers";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { core, ZodType } from "zod";
import type { Log } from "../log.ts";

/** Any other fault of the caller's is a 400. */
const STATUSES = {
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "already-answered": 409,
  "job-running": 409,
  "body-too-large": 413,
  "unsupported-media-type": 415,
  "idempotency-key-reused": 422,
  internal: 500,
  overloaded: 503,
  "shutting-down": 503,
  "store-unavailable": 503,
} as const satisfies Record<string, ContentfulStatusCode>;

const OPENAI_PATHS = /^\/v1\/(?:chat|models)\b/;

type Code = keyof typeof STATUSES;

/** An error to answer with. It is an `InputError` only where the caller is at fault. */
export function refusal(code: Code, message: string): CredalGraphError {
  return new (STATUSES[code] < 500 ? InputError : CredalGraphError)(code, message);
}

// To list a million faults would take gigabytes.
const FIRST_FAULT_ONLY: core.ParseContextInternal<core.$ZodIssue> = { abortEarly: true };

/** Parses a part of a request, or refuses it at its first fault. */
export function checkPart<T>(part: string, schema: ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value, FIRST_FAULT_ONLY);
  if (!error) return data;
  const issue = error.issues[0]!;
  const param = issue.path[0] ?? (issue.code === "unrecognized_keys" ? issue.keys[0] : undefined);
  throw Object.assign(invalidAt(issue, "invalid-input", `The ${part}`), { param });
}

export const declaredBytes = (c: Context) => Number(c.req.header("content-length") ?? 0);

export function errorResponse(c: Context, thrown: unknown, log: Log): Response {
  const error = forCaller(c, thrown, log);
  const { code, message } = error;
  const status = STATUSES[code as Code] ?? 400;
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  if (status === 503) c.header("Retry-After", "1");
  // Closing on a client that is still sending would give it a broken pipe, and not this error.
  if (declaredBytes(c) > LIMITS.textBytes) c.header("Connection", "keep-alive");
  const isOpenAi = OPENAI_PATHS.test(c.req.path);
  return c.json({ error: isOpenAi ? openAiError(error, status) : { code, message } }, status);
}

/** OpenAI's shape, which adds to ours. `param` is the field of the body that is at fault. */
export function openAiError(
  { code, message, param }: { code: string; message: string; param?: string },
  status: number,
) {
  const type = status < 500 ? "invalid_request_error" : "server_error";
  return { message, type, param: param ?? null, code };
}

/** The details of our own failures go to the log, since they may name hosts and paths. */
function forCaller(c: Context, thrown: unknown, log: Log): CredalGraphError {
  if (InputError.isInstance(thrown)) return thrown;
  const code = CredalGraphError.isInstance(thrown) && thrown.code;
  if (code === "overloaded" || code === "shutting-down") return thrown as CredalGraphError;
  // A caller that hung up is no failure of ours.
  if (!c.req.raw.signal.aborted) log("A request failed", thrown);
  return code === "store-unavailable"
    ? refusal("store-unavailable", "The database is unavailable. Try again shortly.")
    : refusal("internal", "The server failed. Its log has the cause.");
}
