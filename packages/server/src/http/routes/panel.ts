import type { PanelSettings } from "@credalgraph/agents";
import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { type Input, InputSchema } from "../../operations/questions/input.ts";
import { overviewOf } from "../../operations/reviews/overview.ts";
import { PanelStatusSchema } from "../../operations/reviews/schemas.ts";
import type { PanelService, Service } from "../../operations/service.ts";
import { type Env, responds } from "../contract.ts";
import type { AddPanelRoute } from "../panel-route.ts";

const PanelViewSchema = z
  .object({
    name: z.string(),
    settings: z.looseObject({}).describe("As in the `panel` of a run's row. They hold no secret."),
    candidates: InputSchema.shape.candidates.describe("For questions that bring none."),
    takesInstructions: z.boolean().describe("Whether a request may give its own."),
  })
  .meta({ id: "Panel" });

export interface PanelView {
  name: string;
  settings: PanelSettings;
  candidates?: Input["candidates"];
  takesInstructions: boolean;
}

const get = createRoute({
  method: "get",
  path: "/v1/panel",
  operationId: "getPanel",
  summary: "What a client needs to decide a verdict again",
  responses: responds("The panel.", PanelViewSchema),
});

const list = createRoute({
  method: "get",
  path: "/v1/panels",
  operationId: "listPanels",
  summary: "Every panel of this server, the default one first",
  responses: responds("The panels.", z.object({ panels: z.array(PanelViewSchema) })),
});

const overview = createRoute({
  method: "get",
  path: "/v1/overview",
  operationId: "getOverview",
  summary: "Every panel's queue, audit and alarms",
  responses: responds("The panels.", z.object({ panels: z.array(PanelStatusSchema) })),
});

export function addPanelRoutes(add: AddPanelRoute, app: OpenAPIHono<Env>, service: Service): void {
  add(get, (c) => c.json(viewOf(c.var.panel), 200));
  app.openapi(list, (c) => c.json({ panels: [...service.panels.values()].map(viewOf) }, 200));
  app.openapi(overview, async (c) =>
    c.json({ panels: await overviewOf(service.panels.values()) }, 200),
  );
}

function viewOf({ name, panel, panelOptions, allowsInstructions }: PanelService) {
  const candidates = panelOptions.candidates as Input["candidates"];
  const takesInstructions = allowsInstructions || !panel.settings.instructions;
  return { name, settings: { ...panel.settings }, candidates, takesInstructions };
}
