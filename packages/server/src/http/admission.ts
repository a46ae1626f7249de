import { LIMITS } from "@credalgraph/core/helpers";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import type { Service } from "../operations/service.ts";
import { refusal } from "./errors.ts";

export interface Env {
  Bindings: HttpBindings;
  /** `holdBytes` counts the bytes of the body so far, and throws if there is no room for them. */
  Variables: { holdBytes(bytes: number): void };
}

/** The room for bodies grows with the limit on requests. Parsed and sent on, each takes five times its size. */
const BYTES_PER_REQUEST = 2 ** 17;
const LEAST_BYTES = 4 * LIMITS.lineBytes;
/** A body this small always has room, so large uploads cannot crowd out ordinary requests. */
const SMALL_BYTES = 2 ** 16;

const overloaded = () =>
  refusal("overloaded", "The server is full. Try again shortly, or send a job.");

export function whileOpen({ closing }: Service): MiddlewareHandler {
  return (_, next) => {
    if (closing.signal.aborted)
      throw refusal("shutting-down", "The server is stopping. Try again.");
    return next();
  };
}

/** For requests that bring work. Nothing waits in line, so a refusal comes at once. */
export function ifRoom(service: Service, limit: number): MiddlewareHandler<Env> {
  const mostBytes = Math.max(LEAST_BYTES, limit * BYTES_PER_REQUEST);
  const inFlight = { requests: 0, bytes: 0 };
  return async (c, next) => {
    if (inFlight.requests >= limit) throw overloaded();
    // What has arrived counts, and not what a caller says that it will send.
    let held = 0;
    c.set("holdBytes", (bytes) => {
      if (bytes > SMALL_BYTES && inFlight.bytes + bytes - held > mostBytes) throw overloaded();
      inFlight.bytes += bytes - held;
      held = bytes;
    });
    inFlight.requests++;
    await service.finishBeforeClosing(next()).finally(() => {
      inFlight.requests--;
      inFlight.bytes -= held;
    });
  };
}
