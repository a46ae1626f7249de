import { LIMITS } from "@credalgraph/core/internal";
import type { MiddlewareHandler } from "hono";
import { declaredBytes } from "./contract.ts";
import { refusal } from "./errors.ts";

const MOST_BYTES = 16 * LIMITS.lineBytes;

/** Counts the requests in flight, turns away those past the limit, and sees the rest out at the end. */
export class Admission {
  readonly #limit: number;
  readonly #inFlight = new Set<Promise<void>>();
  #bytes = 0;
  #closing = false;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** For every request. */
  readonly whileOpen: MiddlewareHandler = async (_, next) => {
    if (this.#closing) throw refusal("shutting-down", "The server is stopping. Try again.");
    await next();
  };

  /** For requests that bring work. Nothing waits in line, so a refusal comes at once. */
  readonly ifRoom: MiddlewareHandler = async (c, next) => {
    // A body over its own limit is about to be refused for that.
    const bytes = Math.min(declaredBytes(c), LIMITS.lineBytes);
    if (this.#inFlight.size >= this.#limit || this.#bytes + bytes > MOST_BYTES) {
      throw refusal("overloaded", "The server is full. Try again shortly, or send a job.");
    }
    const work = next();
    this.#inFlight.add(work);
    this.#bytes += bytes;
    try {
      await work;
    } finally {
      this.#inFlight.delete(work);
      this.#bytes -= bytes;
    }
  };

  /** Admits no more, and waits for the work in flight, also that of callers who have hung up. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled(this.#inFlight);
  }
}
