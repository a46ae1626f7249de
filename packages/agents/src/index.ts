export {
  type AdaptiveOptions,
  type Cascade,
  type CascadeProgress,
  type Certificate,
  type Cost,
  type CostComparison,
  type Costs,
  CredalGraphError,
  type ErrorCode,
  type ExpectedCost,
  type Gate,
  type GateOptions,
  type ListItem,
  type Poll,
  type Pool,
  type Price,
  type Profile,
  type RecordVerdict,
  type Report,
  type Rubric,
  type Status,
  type TieredPrice,
  type Usage,
  type Verdict,
} from "@credalgraph/core";
export type { Grounding, Responses, Scale } from "@credalgraph/core/kinds";
export { sameAnswer } from "@credalgraph/core/text";
export type { SameAnswer } from "./ballot/comparer.ts";
export type { Candidates, PanelInput } from "./ballot/input.ts";
export type { RecordSchema, VerdictOn } from "./ballot/record-schema.ts";
export type { ChatModel } from "./calls/converse.ts";
export { createPanel, type Panel } from "./create-panel.ts";
export {
  asDecisionModel,
  type DecisionModelOptions,
  type PanelDecisionModel,
  UndecidedError,
} from "./decisions/decision-model.ts";
export type { NodeOptions } from "./graph/as-node.ts";
export type { PanelNodes } from "./graph/nodes.ts";
export type { PanelGraph } from "./graph/panel-graph.ts";
export { type Routes, routeByVerdict } from "./graph/route.ts";
export { panelState } from "./graph/state.ts";
export type { Agent } from "./members/agent/graph.ts";
export type { AiSdkModel } from "./members/ai-sdk.ts";
export type { RecordReply } from "./members/form.ts";
export type {
  Elicit,
  FunctionRequest,
  MemberFunction,
  MemberOptions,
  MemberReply,
  Model,
  ProposeFunction,
  ReportUsage,
} from "./members/member.ts";
export * from "./members/solver/solver.ts";
export type { MethodName } from "./methods/method.ts";
export type { PanelUpdate } from "./panel/ask.ts";
export type { Audit, PanelOptions, VerdictContext } from "./panel/options.ts";
export type { PanelSettings } from "./panel/settings.ts";
export type { ListPrice } from "./providers/catalogue.ts";
export { answerReview } from "./review/answer-review.ts";
export * from "./review/human-review.ts";
export { type Review, type ReviewRoutes, reviewSchema, routeByReview } from "./review/review.ts";
export { VerdictSchema } from "./verdict-schema.ts";
