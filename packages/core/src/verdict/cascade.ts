import { checkFrame } from "../belief/checks.ts";
import type { Costs } from "../gate/costs.ts";
import { type Beliefs, rule } from "../gate/decide.ts";
import type { Gate } from "../gate/gate.ts";
import { isAlwaysCheapest } from "../gate/least-cost.ts";
import { type Acceptance, gatedBounds, minLowerOf, whileAsking } from "../gate/threshold.ts";
import { exceeds } from "../numbers.ts";
import { type Profile, reportsOf } from "../profile/profile.ts";
import { stageProfiles } from "../profile/stages.ts";
import { mayLackProposal } from "../question/spec.ts";
import { reportedIn } from "../reports/orders.ts";
import { isUnheard, isUsable } from "../reports/report.ts";
import { type WeighedItem, weighItems } from "./beliefs.ts";
import type { Shape } from "./items.ts";
import type { Poll } from "./poll.ts";
import type { CascadeProgress, Verdict } from "./verdict.ts";

/** Where a cascade stands. Its schedule and its verdict both come from this. */
interface Position {
  items: WeighedItem[];
  progress: CascadeProgress;
  /** The members to ask now. */
  next: string[];
  /** The stage that settled the question or lacks a report. A reference member is not counted. */
  reached: number;
}

interface CascadeRules {
  shape: Shape;
  profile: Profile;
  gate: Gate;
  costs: Costs | undefined;
}

/**
 * Goes through the stages until one settles every item or lacks a report. Reports from later
 * stages are ignored, so that a whole panel's reports give the verdict of a live cascade.
 * Stages before `first` are known not to settle it.
 */
export function followCascade(poll: Poll, rules: CascadeRules, first = 1): Position {
  const { shape, profile, gate, costs } = rules;
  const { reference } = profile.cascade!;
  if (!reference) return followStages(poll, rules, first);

  const minLower = Math.max(gate.minLower, reference.minLower);
  const early = followStages(poll, { ...rules, gate: { ...gate, minLower } }, first);
  const stages = early.progress.stages + 1;
  const report = reportsOf([reference.member], poll.members)[0]!;
  const isAccepted = ({ beliefs }: WeighedItem) =>
    beliefs && rule(beliefs).status === "accept" && (!costs || isSettled(beliefs));
  const isWaiting = early.next.length > 0 && !isUsable(report);
  const progress = { ...early.progress, stages, reference: reference.member };
  if (early.items.every(isAccepted))
    return { ...early, progress: { ...progress, stop: "decided-early" } };
  if (isWaiting || mayLackProposal(poll)) return { ...early, progress };

  // The reference cannot differ from itself, so the certificate covers this after a failure too.
  const at = (stop: CascadeProgress["stop"]) => ({ ...progress, stage: stages, stop });
  if (isUsable(report)) {
    const items = shape.items(poll, [report.id]).map((item) => {
      const own = reportsOf([report.id], item.poll.members).filter(isUsable);
      const stated = reportedIn(checkFrame(item.poll), own);
      const beliefs = { ...stated, gate, costs, hasQuorum: true, breaksTies: !stated.isComparison };
      return { ...item, beliefs };
    });
    return { ...early, items, progress: at("last-stage"), next: [] };
  }
  const next = isUnheard(report) ? [report.id] : [];
  const items = early.items.map(withoutQuorum);
  return { ...early, items, progress: at(next.length > 0 ? null : "missing-report"), next };
}

function followStages(poll: Poll, rules: CascadeRules, first: number): Position {
  const { shape, profile, gate, costs } = rules;
  const all = stageProfiles(profile);
  const isHalted = mayLackProposal(poll);
  for (let stage = first; ; stage++) {
    const pooled = all[stage - 1]!;
    const items = weighItems(shape.items(poll, pooled.members), gate, { profile: pooled, costs });
    const at = (stop: CascadeProgress["stop"]) => {
      return { items, progress: { stage, stages: all.length, stop }, next: [], reached: stage };
    };
    if (isHalted || !items.every(({ beliefs }) => beliefs?.hasQuorum)) {
      // No later stage can stand in for a failed member: each pool was fitted with all before it.
      const unheard = isHalted ? [] : reportsOf(pooled.members, poll.members).filter(isUnheard);
      const next = unheard.map(({ id }) => id);
      const stop = next.length > 0 ? null : "missing-report";
      return { ...at(stop), next, items: items.map(withoutQuorum) };
    }
    if (stage === all.length) return at("last-stage");
    if (items.every(({ beliefs }) => isSettled(beliefs!))) return at("decided-early");
  }
}

function withoutQuorum(item: WeighedItem): WeighedItem {
  return { ...item, beliefs: item.beliefs && { ...item.beliefs, hasQuorum: false } };
}

/** Under costs, an item is settled if nothing in the stage's credal set makes another action cheaper. */
function isSettled(beliefs: Beliefs): boolean {
  const acceptance = whileAsking(beliefs.acceptance);
  const ruling = rule({ ...beliefs, acceptance });
  if (beliefs.costs) return isAlwaysCheapest(beliefs.pooled!, beliefs.costs, ruling.answer);
  return settles(headroomOf(ruling, beliefs.reported.noneOfThese, acceptance));
}

/** How much higher a ruling's thresholds could be. */
export interface Headroom {
  /** Up to this, its answer is still accepted. −∞ if it was not. */
  lower: number;
  /** Up to this, some answer might yet be accepted once more members are heard. */
  upper: number;
}

export function headroomOf(
  ruling: Pick<Verdict, "answer" | "leader" | "bounds" | "threshold" | "gate">,
  noneOfThese: Poll["noneOfThese"],
  acceptance?: Acceptance,
): Headroom {
  const headroom = { lower: -Infinity, upper: -Infinity };
  for (const { candidate, lower, upper } of gatedBounds(ruling)) {
    const minLower = minLowerOf(candidate, ruling.gate, acceptance);
    if (candidate === noneOfThese || minLower === null) continue;
    if (candidate === ruling.answer) headroom.lower = lower - minLower;
    headroom.upper = Math.max(headroom.upper, upper - minLower);
  }
  return headroom;
}

/**
 * The stopping rule: the gate accepts, or nothing in the stage's credal set would let it.
 * Calibration tries other thresholds on the same ruling, by raising them.
 */
export function settles({ lower, upper }: Headroom, raisedBy = 0): boolean {
  return !exceeds(raisedBy, lower) || exceeds(raisedBy, upper);
}
