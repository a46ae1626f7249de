import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { InputSchema, inputOf } from "../../operations/questions/input.ts";
import type { Service } from "../../operations/service.ts";
import { createVerdict } from "../../operations/verdicts/ask.ts";
import { ServedVerdictSchema } from "../../operations/verdicts/schemas.ts";
import { jsonBody } from "../body.ts";
import { json, KeySchema, responds } from "../contract.ts";

const route = createRoute({
  method: "post",
  path: "/v1/verdicts",
  operationId: "createVerdict",
  summary: "Put a question to the panel",
  middleware: jsonBody(InputSchema),
  request: { headers: KeySchema, body: json("The panel's input.", InputSchema) },
  responses: responds("The verdict, whatever its status.", ServedVerdictSchema),
});

export function addVerdictRoute(app: OpenAPIHono, service: Service): void {
  app.openapi(route, async (c) => {
    // The body as it was sent: the validated copy has lost any candidate named `__proto__`.
    const input = inputOf(await c.req.json());
    const key = c.req.valid("header")["idempotency-key"];
    return c.json(await createVerdict(service, input, key, c.req.raw.signal), 200);
  });
}
