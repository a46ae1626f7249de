import { withQuestion } from "@credalgraph/core/kinds";
import { createRoute } from "@hono/zod-openapi";
import { SentSchema } from "../../operations/questions/input.ts";
import { createVerdict } from "../../operations/verdicts/ask.ts";
import { ServedVerdictSchema } from "../../operations/verdicts/schemas.ts";
import { jsonBody } from "../body.ts";
import { json, KeySchema, responds } from "../contract.ts";
import type { AddPanelRoute } from "../panel-route.ts";

const route = createRoute({
  method: "post",
  path: "/v1/verdicts",
  operationId: "createVerdict",
  summary: "Put a question to the panel",
  middleware: jsonBody(SentSchema, withQuestion),
  request: { headers: KeySchema, body: json("The panel's input.", SentSchema) },
  responses: responds("The verdict, whatever its status.", ServedVerdictSchema),
});

export function addVerdictRoute(add: AddPanelRoute): void {
  add(route, async (c) => {
    // The body as it was sent: the validated copy has lost any candidate named `__proto__`.
    const sent = await c.req.json();
    const key = c.req.valid("header")["idempotency-key"];
    return c.json(await createVerdict(c.var.panel, sent, key, c.req.raw.signal), 200);
  });
}
