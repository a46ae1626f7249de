import { checkFrame } from "../belief/checks.ts";
import type { Costs } from "../gate/costs.ts";
import { type Beliefs, rule } from "../gate/decide.ts";
import type { Gate } from "../gate/gate.ts";
import { isAlwaysCheapest } from "../gate/least-cost.ts";
import { gatedBounds, minLowerOf, whileAsking } from "../gate/threshold.ts";
import type { Bound } from "../measures/bounds.ts";
import { exceeds } from "../numbers.ts";
import { type Profile, reportsOf } from "../profile/profile.ts";
import { stageProfiles } from "../profile/stages.ts";
import { reportedIn } from "../reports/orders.ts";
import { isUnheard, isUsable } from "../reports/report.ts";
import { beliefsIn } from "./beliefs.ts";
import type { Poll } from "./poll.ts";
import type { CascadeProgress } from "./verdict.ts";

/** Where a cascade stands. Its schedule and its verdict both come from this. */
interface Position<C extends string> {
  beliefs: Beliefs<C> | null;
  progress: CascadeProgress;
  /** The members to ask now. */
  next: string[];
  /** The stage that settled the question or lacks a report. A reference member is not counted. */
  reached: number;
}

/**
 * Goes through the stages until one settles the question or lacks a report. Reports from later
 * stages are ignored, so that a whole panel's reports give the verdict of a live cascade.
 * Stages before `first` are known not to settle it.
 */
export function followCascade<C extends string>(
  poll: Poll<C>,
  profile: Profile,
  gate: Gate,
  costs?: Costs,
  first = 1,
): Position<C> {
  const { reference } = profile.cascade!;
  if (!reference) return followStages(poll, profile, gate, costs, first);

  const minLower = Math.max(gate.minLower, reference.minLower);
  const early = followStages(poll, profile, { ...gate, minLower }, costs, first);
  const stages = early.progress.stages + 1;
  const report = reportsOf([reference.member], poll.members)[0]!;
  const isAccepted =
    early.beliefs !== null &&
    rule(early.beliefs).status === "accept" &&
    (!costs || isSettled(early.beliefs));
  const isWaiting = early.next.length > 0 && !isUsable(report);
  const progress = { ...early.progress, stages, reference: reference.member };
  if (isAccepted) return { ...early, progress: { ...progress, stop: "decided-early" } };
  if (isWaiting || mayLackProposal(poll)) return { ...early, progress };

  // The reference cannot differ from itself, so the certificate covers this after a failure too.
  const at = (stop: CascadeProgress["stop"]) => ({ ...progress, stage: stages, stop });
  if (isUsable(report)) {
    const own = reportedIn(checkFrame(poll), [report]);
    const beliefs = { ...own, gate, costs, hasQuorum: true, breaksTies: !own.isComparison };
    return { ...early, beliefs, progress: at("last-stage"), next: [] };
  }
  const next = isUnheard(report) ? [report.id] : [];
  const beliefs = early.beliefs && { ...early.beliefs, hasQuorum: false };
  return { ...early, beliefs, progress: at(next.length > 0 ? null : "missing-report"), next };
}

function followStages<C extends string>(
  poll: Poll<C>,
  profile: Profile,
  gate: Gate,
  costs: Costs | undefined,
  first: number,
): Position<C> {
  const all = stageProfiles(profile);
  const isHalted = mayLackProposal(poll);
  for (let stage = first; ; stage++) {
    const pooled = all[stage - 1]!;
    const beliefs = beliefsIn(poll, gate, { profile: pooled, costs });
    const at = (stop: CascadeProgress["stop"], next: string[] = []) => {
      return { beliefs, progress: { stage, stages: all.length, stop }, next, reached: stage };
    };
    if (isHalted || !beliefs?.hasQuorum) {
      // No later stage can stand in for a failed member: each pool was fitted with all before it.
      const unheard = isHalted ? [] : reportsOf(pooled.members, poll.members).filter(isUnheard);
      const next = unheard.map(({ id }) => id);
      return {
        ...at(next.length > 0 ? null : "missing-report", next),
        beliefs: beliefs && { ...beliefs, hasQuorum: false },
      };
    }
    if (stage === all.length) return at("last-stage");
    if (isSettled(beliefs)) return at("decided-early");
  }
}

/**
 * The stopping rule: the gate accepts, or nothing in the stage's credal set would let it.
 * Under costs: nothing in that set would make another action cheaper.
 */
function isSettled(beliefs: Beliefs<string>): boolean {
  const acceptance = whileAsking(beliefs.acceptance);
  const ruling = rule({ ...beliefs, acceptance });
  if (beliefs.costs) return isAlwaysCheapest(beliefs.pooled!, beliefs.costs, ruling.answer);
  const isInReach = ({ candidate, upper }: Bound) =>
    candidate !== beliefs.reported.noneOfThese &&
    !exceeds(minLowerOf(candidate, beliefs.gate, acceptance) ?? Infinity, upper);
  return ruling.status === "accept" || !gatedBounds(ruling).some(isInReach);
}

/** A member that failed may not have proposed its answer, whichever stage it was to rate in. */
export function mayLackProposal({ openEnded, members }: Poll): boolean {
  return Boolean(openEnded) && members.some(({ status }) => status === "failed");
}
