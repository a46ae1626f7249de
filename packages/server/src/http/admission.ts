import { LIMITS } from "@credalgraph/core/helpers";
import type { MiddlewareHandler } from "hono";
import type { Env } from "./contract.ts";
import { refusal } from "./errors.ts";

/** The room for bodies grows with the limit on requests. Parsed and sent on, each takes five times its size. */
const BYTES_PER_REQUEST = 2 ** 17;
const LEAST_BYTES = 4 * LIMITS.lineBytes;
/** A body this small always has room, so large uploads cannot crowd out ordinary requests. */
const SMALL_BYTES = 2 ** 16;

/** Counts the requests in flight, turns away those past the limit, and sees the rest out at the end. */
export class Admission {
  readonly #limit: number;
  readonly #mostBytes: number;
  readonly #inFlight = new Set<Promise<void>>();
  #bytes = 0;
  #closing = false;

  constructor(limit: number) {
    this.#limit = limit;
    this.#mostBytes = Math.max(LEAST_BYTES, limit * BYTES_PER_REQUEST);
  }

  /** For every request. */
  readonly whileOpen: MiddlewareHandler = async (_, next) => {
    if (this.#closing) throw refusal("shutting-down", "The server is stopping. Try again.");
    await next();
  };

  /** For requests that bring work. Nothing waits in line, so a refusal comes at once. */
  readonly ifRoom: MiddlewareHandler<Env> = async (c, next) => {
    if (this.#inFlight.size >= this.#limit) throw overloaded();
    // What has arrived counts, and not what a caller says that it will send.
    let held = 0;
    c.set("holdBytes", (bytes) => {
      if (bytes > SMALL_BYTES && this.#bytes + bytes - held > this.#mostBytes) throw overloaded();
      this.#bytes += bytes - held;
      held = bytes;
    });
    const work = next();
    this.#inFlight.add(work);
    try {
      await work;
    } finally {
      this.#inFlight.delete(work);
      this.#bytes -= held;
    }
  };

  /** Admits no more, and waits for the work in flight, also that of callers who have hung up. */
  async close(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled(this.#inFlight);
  }
}

function overloaded() {
  return refusal("overloaded", "The server is full. Try again shortly, or send a job.");
}
