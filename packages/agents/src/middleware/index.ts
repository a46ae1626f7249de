// The only entry that imports `langchain`.

export type { GuardOptions, PanelMiddlewareOptions } from "../guard/options.ts";
export type { ToolReviewRequest } from "./approval.ts";
export { panelMiddleware } from "./panel-middleware.ts";
