// The routes that OpenAI's clients call. Each panel is a model.
import { explain } from "@credalgraph/core/internal";
import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { findPanel, type Service } from "../../operations/service.ts";
import { createVerdict } from "../../operations/verdicts/ask.ts";
import { jsonBody } from "../body.ts";
import { type Env, FAILURE, json, KeySchema, responds } from "../contract.ts";
import { openAiError } from "../errors.ts";
import { CompletionSchema, completionOf, eventsOf } from "./completion.ts";
import { type ChatRequest, ChatRequestSchema, sentOf } from "./request.ts";

const EVENT_STREAM = "text/event-stream";

const complete = createRoute({
  method: "post",
  path: "/v1/chat/completions",
  operationId: "createChatCompletion",
  summary: "Put a question to a panel, as to a model of OpenAI's",
  middleware: jsonBody(ChatRequestSchema),
  request: { headers: KeySchema, body: json("The request.", ChatRequestSchema) },
  responses: {
    200: {
      description: "The accepted answer, or a refusal.",
      content: {
        "application/json": { schema: CompletionSchema },
        [EVENT_STREAM]: { schema: z.string() },
      },
    },
    ...FAILURE,
  },
});

const ModelSchema = z
  .object({ id: z.string(), object: z.literal("model"), created: z.int(), owned_by: z.string() })
  .meta({ id: "Model" });

const list = createRoute({
  method: "get",
  path: "/v1/models",
  operationId: "listModels",
  summary: "Every panel, as a model",
  responses: responds(
    "The panels.",
    z.object({ object: z.literal("list"), data: z.array(ModelSchema) }),
  ),
});

const get = createRoute({
  method: "get",
  path: "/v1/models/{model}",
  operationId: "getModel",
  summary: "One panel, as a model",
  request: { params: z.object({ model: z.string() }) },
  responses: responds("The panel.", ModelSchema),
});

export function addOpenAiRoutes(app: OpenAPIHono<Env>, service: Service): void {
  const created = Math.floor(Date.now() / 1000);
  const modelOf = (id: string) => ({
    id,
    object: "model" as const,
    created,
    owned_by: "credalgraph",
  });
  app.openapi(list, (c) =>
    c.json({ object: "list" as const, data: [...service.panels.keys()].map(modelOf) }, 200),
  );
  app.openapi(get, (c) => c.json(modelOf(findPanel(service, c.req.param("model")).name), 200));

  app.openapi(complete, async (c) => {
    const request = await c.req.json<ChatRequest>();
    const panel = findPanel(service, request.model);
    const key = c.req.valid("header")["idempotency-key"];
    // Nothing is streamed before the verdict, so that a failure still gets its status code.
    const verdict = await createVerdict(panel, sentOf(request), key, c.req.raw.signal);
    if (verdict.status === "unavailable") {
      const error = openAiError({ code: "unavailable", message: explain(verdict) }, 503);
      // The members were retried already. A client's retry would pay them all again, for a new review.
      c.header("x-should-retry", String(key !== undefined));
      return c.json({ error: { ...error, verdict, reviewId: verdict.reviewId } }, 503);
    }
    const completion = completionOf(panel.name, verdict);
    if (!request.stream) return c.json(completion, 200);
    const events = eventsOf(completion, Boolean(request.stream_options?.include_usage));
    return c.text(events, 200, { "Content-Type": EVENT_STREAM });
  });
}
