import type { OpenAPIHono, RouteConfig, RouteHandler } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { findPanel, type Service } from "../operations/service.ts";
import type { Env } from "./contract.ts";

/** Adds a route of one panel's, which its handler finds in `c.var.panel`. */
export type AddPanelRoute = <Route extends RouteConfig>(
  route: Route,
  handler: RouteHandler<Route, Env>,
) => void;

const NAME = { name: "name", in: "path", required: true, schema: { type: "string" } } as const;

/** Each route stands under `/v1` for the default panel, and under `/v1/panels/{name}` for any. */
export function panelRoutes(app: OpenAPIHono<Env>, service: Service): AddPanelRoute {
  const withPanel: MiddlewareHandler<Env> = (c, next) => {
    c.set("panel", findPanel(service, c.req.param("name")));
    return next();
  };
  return (route, handler) => {
    const usual = { ...route, middleware: [withPanel, route.middleware ?? []].flat() };
    const named = {
      ...usual,
      path: route.path.replace("/v1", "/v1/panels/{name}"),
      operationId: `${route.operationId}ByPanel`,
      parameters: [NAME],
    };
    for (const each of [usual, named]) app.openapi(each as RouteConfig, handler as never);
  };
}
