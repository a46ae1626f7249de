// The only entry that imports `langchain`.
export type { ToolReviewRequest } from "./approval.ts";
export type { GuardOptions, PanelMiddlewareOptions } from "./options.ts";
export { panelMiddleware } from "./panel-middleware.ts";
