export type { Belief } from "./belief/belief.ts";
export { type CredalSet, credalSet } from "./belief/credal-set.ts";
export type { Interval } from "./belief/gamble.ts";
export { type ProbabilityIntervals, probabilityIntervals } from "./belief/intervals.ts";
export { type Possibility, possibility } from "./belief/possibility.ts";
export type { ErrorCode } from "./error-code.ts";
export { CredalGraphError } from "./errors.ts";
export type { Cost, Costs } from "./gate/costs.ts";
export { decide } from "./gate/decide.ts";
export type { Gate, GateOptions } from "./gate/gate.ts";
export type { ExpectedCost } from "./gate/least-cost.ts";
export type { Ruling, Status } from "./gate/ruling.ts";
export type { Acceptance, AnswerGate, Threshold } from "./gate/threshold.ts";
export { type Bound, bounds, eventBounds, expectationBounds } from "./measures/bounds.ts";
export { maximal, maximax, maximin, undominated } from "./measures/decision-rules.ts";
export { answerUncertainty, entropy } from "./measures/entropy.ts";
export { mmi, mmiUpperBound } from "./measures/mmi.ts";
export { upperEntropy } from "./measures/upper-entropy.ts";
export type { Certificate } from "./profile/certificate.ts";
export type { Cascade, CostComparison, Pool, Profile } from "./profile/profile.ts";
export type { Rubric } from "./question/rubric.ts";
export type { Report } from "./reports/report.ts";
export type { Price, TieredPrice, Usage } from "./reports/usage.ts";
export type { AdaptiveOptions } from "./schedule/adaptive.ts";
export type { ReplayOptions } from "./schedule/steps.ts";
export { aggregate } from "./verdict/aggregate.ts";
export type { AggregateOptions, Poll } from "./verdict/poll.ts";
export type {
  CascadeProgress,
  ClaimsVerdict,
  ListItem,
  RecordVerdict,
  Verdict,
} from "./verdict/verdict.ts";
