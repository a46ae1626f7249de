import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { alarmsOf } from "../../operations/reviews/alarms.ts";
import type { Service } from "../../operations/service.ts";
import { checkHealth, findPanel } from "../../operations/service.ts";
import { type Env, FAILURE, responds } from "../contract.ts";

const health = createRoute({
  method: "get",
  path: "/healthz",
  operationId: "getHealth",
  summary: "Whether the server can reach its database",
  security: [],
  responses: responds("It can.", z.object({ status: z.literal("ok") })),
});

const metrics = createRoute({
  method: "get",
  path: "/metrics",
  operationId: "getMetrics",
  summary: "Metrics for Prometheus",
  responses: {
    200: { description: "The text format.", content: { "text/plain": { schema: z.string() } } },
    ...FAILURE,
  },
});

export function addStatusRoutes(app: OpenAPIHono<Env>, service: Service): void {
  const { registry, gaugeAlarms } = service.metrics;
  gaugeAlarms((name) => alarmsOf(findPanel(service, name)));
  app.openapi(health, async (c) => {
    await checkHealth(service);
    return c.json({ status: "ok" as const }, 200);
  });
  app.openapi(metrics, async (c) =>
    c.text(await registry.metrics(), 200, { "Content-Type": registry.contentType }),
  );
}
