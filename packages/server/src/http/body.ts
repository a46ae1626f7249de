import { CredalGraphError } from "@credalgraph/core";
import { InputError, invalidInput, LIMITS, messageOf, printable } from "@credalgraph/core/helpers";
import type { Context } from "hono";
import type { ZodType } from "zod";
import type { Env } from "./admission.ts";
import { checkPart, declaredBytes, refusal } from "./errors.ts";

const IDLE_MS = 10_000;

// Text that is not UTF-8 is refused, since decoding would put U+FFFD in it without a word.
const UTF_8 = new TextDecoder("utf-8", { fatal: true });

export async function readJson(
  c: Context<Env>,
  schema: ZodType,
  complete = (body: never): unknown => body,
) {
  // A body that declares its size is refused unopened, so that the rest of it can be discarded.
  if (declaredBytes(c) > LIMITS.lineBytes) throw tooLarge();
  // No form can send this type, and no other site can without asking first.
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "")) {
    throw refusal("unsupported-media-type", "Send JSON, with `Content-Type: application/json`.");
  }
  const body = complete(parseJson(await receive(c)) as never);
  checkPart("body", schema, body);
  return body;
}

/** Reads the body for as long as it keeps coming and there is room for it. */
async function receive(c: Context<Env>): Promise<Buffer> {
  const { incoming } = c.env;
  const chunks: Buffer[] = [];
  let bytes = 0;
  const idle = setTimeout(() => incoming.destroy(), IDLE_MS);
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      idle.refresh();
      bytes += chunk.length;
      if (bytes > LIMITS.lineBytes) throw tooLarge();
      c.var.holdBytes(bytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (CredalGraphError.isInstance(error)) throw error;
    throw invalidInput("The body did not arrive whole. Send it again.");
  } finally {
    clearTimeout(idle);
  }
}

function tooLarge() {
  return refusal("body-too-large", "The body is over the limit of 16 MB. Split it.");
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(UTF_8.decode(bytes));
  } catch (error) {
    const message = `The body is not JSON in UTF-8 (${messageOf(error)}). Send one JSON object.`;
    throw new InputError("invalid-json", printable(message));
  }
}
