import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { z } from "zod";
import type { PanelService } from "../operations/service.ts";

export interface Env {
  Bindings: HttpBindings;
  Variables: {
    panel: PanelService;
    /** Counts the bytes of the body so far, and throws if the server has no room for them. */
    holdBytes(bytes: number): void;
  };
}

// The pieces that the routes' OpenAPI descriptions share.

const ErrorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Error" });

export const IdSchema = z.object({ id: z.guid() });

export const KeySchema = z.object({
  "idempotency-key": z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe("A repeat with the same key and body gets the first response, and costs nothing."),
});

export function json<Schema extends z.ZodType>(description: string, schema: Schema) {
  return { ...reply(description, schema), required: true };
}

/** A route's responses: this one, or an error. */
export function responds<Schema extends z.ZodType>(description: string, schema: Schema) {
  return { 200: reply(description, schema), ...FAILURE };
}

function reply<Schema extends z.ZodType>(description: string, schema: Schema) {
  return { description, content: { "application/json": { schema } } };
}

export const FAILURE = { default: reply("An error.", ErrorSchema) };

// As a literal type, the framework would take it for JSON and refuse a streamed response.
export const JSON_LINES: string = "application/x-ndjson";

export const RESPONDS_WITH_RUN = {
  200: { description: "A run: a row a line.", content: { [JSON_LINES]: { schema: z.string() } } },
  ...FAILURE,
};

/** The size that a request says its body has, or 0 if it does not say. */
export function declaredBytes(c: Context): number {
  return Number(c.req.header("content-length") ?? 0);
}

/**
 * Streams rows as JSON Lines, a page at a time as the caller reads. A failure on the first page is
 * an error response, and a later one breaks the connection, so a cut run never looks whole.
 */
export async function streamRun(pages: AsyncIterator<object[]>): Promise<Response> {
  let first: IteratorResult<object[]> | undefined = await pages.next();
  const body = new ReadableStream({
    async pull(stream) {
      const page = first ?? (await pages.next());
      first = undefined;
      if (page.done) return stream.close();
      stream.enqueue(Buffer.from(page.value.map((row) => `${JSON.stringify(row)}\n`).join("")));
    },
  });
  const headers = { "Content-Type": JSON_LINES, "Transfer-Encoding": "chunked" };
  return new Response(body, { headers });
}
