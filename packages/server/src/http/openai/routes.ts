// The routes that OpenAI's clients call. Each panel is a model.
import { explain } from "@credalgraph/core/internal";
import { z } from "zod";
import { findPanel } from "../../operations/service.ts";
import { createVerdict } from "../../operations/verdicts/ask.ts";
import { openAiError } from "../errors.ts";
import { json, type Router, text } from "../router.ts";
import { CompletionSchema, completionOf, eventsOf } from "./completion.ts";
import { ChatRequestSchema, sentOf } from "./request.ts";

const EVENT_STREAM = "text/event-stream";

const COMPLETION = json("The accepted answer, or a refusal.", CompletionSchema);
const EVENTS = text("The same, as a stream.", EVENT_STREAM);

const ModelSchema = z
  .object({ id: z.string(), object: z.literal("model"), created: z.int(), owned_by: z.string() })
  .meta({ id: "Model" });

export function addOpenAiRoutes({ onServer }: Router): void {
  const created = Math.floor(Date.now() / 1000);
  const modelOf = (id: string) =>
    ({ id, object: "model", created, owned_by: "credalgraph" }) as const;
  onServer("GET /v1/models", "listModels", {
    summary: "Every panel, as a model",
    returns: json(
      "The panels.",
      z.object({ object: z.literal("list"), data: z.array(ModelSchema) }),
    ),
    handle: ({ panels }) => ({ object: "list" as const, data: [...panels.keys()].map(modelOf) }),
  });
  onServer("GET /v1/models/{model}", "getModel", {
    summary: "One panel, as a model",
    returns: json("The panel.", ModelSchema),
    handle: (service, { c }) => modelOf(findPanel(service, c.req.param("model")).name),
  });
  onServer("POST /v1/chat/completions", "createChatCompletion", {
    summary: "Put a question to a panel, as to a model of OpenAI's",
    body: ["The request.", ChatRequestSchema],
    takesKey: true,
    returns: { ...COMPLETION, content: { ...COMPLETION.content, ...EVENTS.content } },
    async handle(service, { body, key, c }) {
      const panel = findPanel(service, body.model);
      // Nothing is streamed before the verdict, so that a failure still gets its status code.
      const verdict = await createVerdict(panel, sentOf(body), key, c.req.raw.signal);
      if (verdict.status === "unavailable") {
        const error = openAiError({ code: "unavailable", message: explain(verdict) }, 503);
        // The members were retried already. A client's retry would pay them all again, for a new review.
        c.header("x-should-retry", String(key !== undefined));
        return c.json({ error: { ...error, verdict, reviewId: verdict.reviewId } }, 503);
      }
      const completion = completionOf(panel.name, verdict);
      if (!body.stream) return completion;
      const events = eventsOf(completion, Boolean(body.stream_options?.include_usage));
      return c.text(events, 200, { "Content-Type": EVENT_STREAM });
    },
  });
}
