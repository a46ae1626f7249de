import type { PanelSettings } from "@credalgraph/agents";
import { z } from "zod";
import { type Input, InputSchema } from "../../operations/questions/input.ts";
import { alarmsOf, clearAlarms } from "../../operations/reviews/alarms.ts";
import { overviewOf } from "../../operations/reviews/reviews.ts";
import {
  AlarmsSchema,
  PanelStatusSchema,
  SeenQuerySchema,
} from "../../operations/reviews/schemas.ts";
import type { PanelService } from "../../operations/service.ts";
import { promptly } from "../../store/database.ts";
import { json, type Router, text } from "../router.ts";

const PanelViewSchema = z
  .object({
    name: z.string(),
    settings: z.looseObject({}).describe("As in the `panel` of a run's row. They hold no secret."),
    candidates: InputSchema.shape.candidates.describe("For questions that bring none."),
    takesInstructions: z.boolean().describe("Whether a request may give its own."),
  })
  .meta({ id: "Panel" });

export type PanelView = Omit<z.infer<typeof PanelViewSchema>, "settings"> & {
  settings: PanelSettings;
};

const ALARMS = json("At most one of each kind, oldest first.", AlarmsSchema);

export function addStatusRoutes({ onPanel, onServer }: Router): void {
  onPanel("GET /v1/panel", "getPanel", {
    summary: "What a client needs to decide a verdict again",
    returns: json("The panel.", PanelViewSchema),
    handle: viewOf,
  });
  onPanel("GET /v1/alarms", "listAlarms", {
    summary: "The alarms that have rung under the present profile",
    returns: ALARMS,
    handle: async (panel) => ({ alarms: await alarmsOf(panel) }),
  });
  onPanel("DELETE /v1/alarms", "clearAlarms", {
    summary: "Clear the alarms once their cause is fixed, and watch afresh from the next verdict",
    query: SeenQuerySchema,
    returns: ALARMS,
    handle: async (panel, { query }) => ({ alarms: await clearAlarms(panel, query.seen) }),
  });
  onServer("GET /v1/panels", "listPanels", {
    summary: "Every panel of this server, the default one first",
    returns: json("The panels.", z.object({ panels: z.array(PanelViewSchema) })),
    handle: ({ panels }) => ({ panels: [...panels.values()].map(viewOf) }),
  });
  onServer("GET /v1/overview", "getOverview", {
    summary: "Every panel's queue, audit and alarms",
    returns: json("The panels.", z.object({ panels: z.array(PanelStatusSchema) })),
    handle: async ({ panels }) => ({ panels: await overviewOf(panels.values()) }),
  });
  onServer("GET /healthz", "getHealth", {
    summary: "Whether the server can reach its database",
    security: [],
    returns: json("It can.", z.object({ status: z.literal("ok") })),
    handle: ({ database }) =>
      promptly(database.query`select 1`).then(() => ({ status: "ok" as const })),
  });
  onServer("GET /metrics", "getMetrics", {
    summary: "Metrics for Prometheus",
    returns: text("The text format.", "text/plain"),
    handle: async ({ metrics: { registry } }, { c }) =>
      c.text(await registry.metrics(), 200, { "Content-Type": registry.contentType }),
  });
}

function viewOf({ name, panel, panelOptions, allowsInstructions }: PanelService) {
  const candidates = panelOptions.candidates as Input["candidates"];
  const takesInstructions = allowsInstructions || !panel.settings.instructions;
  return { name, settings: { ...panel.settings }, candidates, takesInstructions };
}
