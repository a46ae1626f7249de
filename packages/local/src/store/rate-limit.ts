import { setTimeout as sleep } from "node:timers/promises";
import { parseRetryAfterMs } from "@langchain/core/utils/async_caller";
import pRetry from "p-retry";
import { LocalModelError } from "../errors.ts";
import { announce } from "../progress.ts";

const MAX_WAITS = 5;
/** Twice the hub's own window. */
const LONGEST_WAIT_MS = 600_000;
const FIRST_BACKOFF_MS = 2000;

/** HTTP 429. */
export class RateLimited extends LocalModelError {
  readonly waitMs: number | undefined;

  constructor(origin: string, headers: Headers) {
    const fix = "Try again later, or set HF_TOKEN, which raises the limit";
    super("download-failed", `${origin} is limiting requests (HTTP 429). ${fix}.`);
    // The hub writes `RateLimit: "resolvers";r=0;t=55`, with the seconds left in its window.
    const [, seconds] = /;\s*r=0\s*;\s*t=(\d+)/.exec(headers.get("ratelimit") ?? "") ?? [];
    this.waitMs = seconds ? 1000 * Number(seconds) : parseRetryAfterMs(headers.get("retry-after"));
  }
}

/** Sends a request again after each 429, as late as the server asks. */
export function withinRateLimit<T>(send: () => Promise<T>, signal: AbortSignal): Promise<T> {
  return pRetry(send, {
    retries: MAX_WAITS,
    minTimeout: 0,
    async shouldRetry({ error, retriesConsumed }) {
      if (!(error instanceof RateLimited)) return false;
      const waitMs = error.waitMs ?? FIRST_BACKOFF_MS * 2 ** retriesConsumed;
      if (waitMs > LONGEST_WAIT_MS) return false;
      announce(`The hub is limiting requests. Waiting ${Math.ceil(waitMs / 1000)} s`);
      return sleep(waitMs, true, { signal });
    },
  });
}
