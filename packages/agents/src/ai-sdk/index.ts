// Everything here is known by its shape, so that credalgraph does not depend on the AI SDK.
export type {
  GuardOptions,
  PanelMiddlewareOptions as PanelApprovalOptions,
} from "../guard/options.ts";
export { panelApproval } from "./panel-approval.ts";
