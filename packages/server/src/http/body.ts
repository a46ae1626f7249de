import { InputError, LIMITS, messageOf, printable } from "@credalgraph/core/internal";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { core, ZodType } from "zod";
import { declaredBytes } from "./contract.ts";
import { invalidInput, refusal } from "./errors.ts";

const limitedStream = bodyLimit({ maxSize: LIMITS.lineBytes, onError: refuseSize });

/** A body that declares its size is refused unopened, so that the rest of it can be discarded. */
export const limitedBody: MiddlewareHandler = (c, next) =>
  declaredBytes(c) > LIMITS.lineBytes ? refuseSize() : limitedStream(c, next);

function refuseSize(): never {
  throw refusal("body-too-large", "The body is over the limit of 16 MB. Split it.");
}

// Text that is not UTF-8 is refused, since decoding would put U+FFFD in it without a word.
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

// The framework's own validation lists every fault: for a million, it takes gigabytes.
const FIRST_FAULT_ONLY: core.ParseContextInternal<core.$ZodIssue> = { abortEarly: true };

export function jsonBody(schema: ZodType): MiddlewareHandler {
  return async (c, next) => {
    // No form can send this type, and no other site can without asking first.
    if (!/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "")) {
      throw refusal("unsupported-media-type", "Send JSON, with `Content-Type: application/json`.");
    }
    const { error } = schema.safeParse(parseJson(await c.req.arrayBuffer()), FIRST_FAULT_ONLY);
    if (error) throw invalidInput("body", error);
    await next();
  };
}

function parseJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(UTF_8.decode(bytes));
  } catch (error) {
    const message = `The body is not JSON in UTF-8 (${messageOf(error)}). Send one JSON object.`;
    throw new InputError("invalid-json", printable(message));
  }
}
