// Shared with the other workspace packages. Nothing here is promised to users.
export { checkCandidates, invalidCandidates, normalise } from "./belief/checks.ts";
export { NONE_OF_THESE, noneOfTheseBeside } from "./belief/none-of-these.ts";
export { cached } from "./cached.ts";
export { InputError, messageOf, printable, quote } from "./errors.ts";
export {
  checkCosts,
  checkCostsFit,
  costOf,
  costsUnder,
  invalidCosts,
  namesCandidates,
} from "./gate/costs.ts";
export { DEFAULT_GATE, type GateOptions, resolveGate } from "./gate/gate.ts";
export { isCheaper } from "./gate/least-cost.ts";
export type { Status } from "./gate/ruling.ts";
export { entryFor, gatedBounds } from "./gate/threshold.ts";
export { isWithinTolerance, withinTolerance } from "./gate/tolerance.ts";
export { checkLimit, LIMITS } from "./limits.ts";
export { tiedBest } from "./measures/decision-rules.ts";
export { byColumn, clamp, exceeds, largest, mean, smallest, sum } from "./numbers.ts";
export { invalidAt, invalidOptions, parse } from "./parse.ts";
export {
  describeChange,
  modelChanges,
  otherUnit,
  profileIdOf,
  voidedCertificate,
} from "./profile/certificate.ts";
export { checkProfile } from "./profile/check.ts";
export { gateOf } from "./profile/profile.ts";
export { askingOrder, stageProfiles } from "./profile/stages.ts";
export { seededRandom, shuffled } from "./random.ts";
export * from "./record/index.ts";
export { combine } from "./reports/combine.ts";
export { overBothOrders } from "./reports/orders.ts";
export { resolveQuorum } from "./reports/quorum.ts";
export {
  type FailedReport,
  isUnheard,
  isUsable,
  metOutage,
  type StatedValue,
  type Statement,
  type UsableReport,
  wasNeeded,
} from "./reports/report.ts";
export { frequencies, type Sample, samplesIn } from "./reports/samples.ts";
export type { Price, TieredPrice } from "./reports/usage.ts";
export { priced, totalUsage, usageSince } from "./reports/usage.ts";
export { resolveAdaptive, samplesNeeded } from "./schedule/adaptive.ts";
export { fanOut } from "./schedule/schedule.ts";
export {
  asksEveryone,
  conclude,
  nextMembers,
  pollOf,
  type ReplayOptions,
  reopened,
  replayPoll,
  SCHEDULES,
} from "./schedule/steps.ts";
export { mustAbstain, verdictOf } from "./verdict/aggregate.ts";
export { mayLackProposal } from "./verdict/cascade.ts";
export { amount, explain } from "./verdict/explain.ts";
export { objectionTo } from "./verdict/explain-record.ts";
export { bySupport, fieldPolls, statedIn } from "./verdict/field-polls.ts";
export type { AggregateOptions, Poll } from "./verdict/poll.ts";
export { recordVerdictOf, type Violation } from "./verdict/record.ts";
export { candidateAt, onPassing, PASS_CANDIDATES } from "./verdict/rubric.ts";
