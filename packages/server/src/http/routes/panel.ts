import type { PanelSettings } from "@credalgraph/agents";
import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { type Input, InputSchema } from "../../operations/questions/input.ts";
import type { Service } from "../../operations/service.ts";
import { responds } from "../contract.ts";

const PanelViewSchema = z.object({
  settings: z.looseObject({}).describe("As in the `panel` of a run's row. They hold no secret."),
  candidates: InputSchema.shape.candidates.describe("For questions that bring none."),
});

export interface PanelView {
  settings: PanelSettings;
  candidates?: Input["candidates"];
}

const route = createRoute({
  method: "get",
  path: "/v1/panel",
  operationId: "getPanel",
  summary: "What a client needs to decide a verdict again",
  responses: responds("The panel.", PanelViewSchema),
});

export function addPanelRoute(app: OpenAPIHono, { panel, panelOptions }: Service): void {
  const candidates = panelOptions.candidates as Input["candidates"];
  app.openapi(route, (c) => c.json({ settings: { ...panel.settings }, candidates }, 200));
}
