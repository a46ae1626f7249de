// How the other workspace packages take a question through its schedule. Not promised to users.

export { checkCandidates, invalidCandidates, normalise } from "./belief/checks.ts";
export { NONE_OF_THESE, noneOfTheseBeside } from "./belief/none-of-these.ts";
export { checkCosts, costOf, costsUnder } from "./gate/costs.ts";
export { DEFAULT_GATE, resolveGate } from "./gate/gate.ts";
export { isCheaper } from "./gate/least-cost.ts";
export { gatedBounds } from "./gate/threshold.ts";
export { isWithinTolerance, withinTolerance } from "./gate/tolerance.ts";
export { tiedBest } from "./measures/decision-rules.ts";
export { type CertificateTerms, profileIdOf, voidedCertificate } from "./profile/certificate.ts";
export { checkProfile } from "./profile/check.ts";
export { describeChange, describeLapse } from "./profile/describe-lapse.ts";
export { gateOf } from "./profile/profile.ts";
export type { Framing, Lapse, QuestionScope } from "./profile/scope.ts";
export { findLapse, modelChanges, questionScopeOf } from "./profile/scope.ts";
export { askingOrder, stageProfiles } from "./profile/stages.ts";
export { hasParts, type Spec, specOf } from "./question/spec.ts";
export { combine } from "./reports/combine.ts";
export { overBothOrders } from "./reports/orders.ts";
export { resolveQuorum } from "./reports/quorum.ts";
export {
  type FailedReport,
  isUnheard,
  isUsable,
  metOutage,
  modelsServing,
  type StatedValue,
  type Statement,
  servedBy,
  type UsableReport,
  wasNeeded,
} from "./reports/report.ts";
export { frequencies, type Sample, samplesIn } from "./reports/samples.ts";
export { priced, totalUsage, usageSince } from "./reports/usage.ts";
export { resolveAdaptive, samplesNeeded } from "./schedule/adaptive.ts";
export { lacksShortlist, type Shortlist, shortlistOf } from "./schedule/shortlist.ts";
export {
  asksEveryone,
  conclude,
  nextMembers,
  pollOf,
  reopened,
  replayPoll,
} from "./schedule/steps.ts";
export { type Headroom, headroomOf, settles } from "./verdict/cascade.ts";
export { amount, explain } from "./verdict/explain.ts";
export { objectionTo } from "./verdict/explain-items.ts";
export { hasFailedRuns } from "./verdict/failed-runs.ts";
export type { Item } from "./verdict/items.ts";
export type { Violation } from "./verdict/verdict.ts";
