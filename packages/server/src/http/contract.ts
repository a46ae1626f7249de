import type { Context } from "hono";
import { z } from "zod";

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
