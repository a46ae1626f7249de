import { type Gate, resolveGate } from "../gate/gate.ts";
import { kindOf } from "../kinds/table.ts";
import { mmiOf } from "../measures/mmi.ts";
import { exceeds } from "../numbers.ts";
import { gateOf } from "../profile/profile.ts";
import { hasParts } from "../question/spec.ts";
import { isUnheard } from "../reports/report.ts";
import { beliefsIn } from "../verdict/beliefs.ts";
import { followCascade } from "../verdict/cascade.ts";
import type { AggregateOptions, Poll } from "../verdict/poll.ts";
import type { Shortlist } from "./shortlist.ts";

/**
 * Given the reports so far, the members to have in flight now, out of those not yet heard. None
 * means stop, and cancels any that are in flight. Its first choice may not depend on the question.
 * One schedule serves one question, and each poll that it is shown holds the last one's reports.
 */
export type Schedule = (poll: Poll) => string[];

/** The settings that choose a schedule and decide a verdict. */
export interface Rules extends AggregateOptions {
  earlyStop?: boolean | undefined;
  shortlist?: Shortlist | undefined;
}

/** Asks every member at once, and waits for them all. */
export const fanOut: Schedule = ({ members }) => members.filter(isUnheard).map(({ id }) => id);

/** Asks a profile's stages in turn, while those not yet asked could change the decision. */
export function cascade({ profile, gate: overrides, costs }: Rules): Schedule | undefined {
  if (!profile?.cascade) return undefined;
  const gate = gateOf({ profile, gate: overrides, costs });
  // Starting over for each poll would take time quadratic in the stages.
  let first = 1;
  return (poll) => {
    const rules = { shape: kindOf(poll), profile, gate, costs };
    const { next, reached } = followCascade(poll, rules, first);
    first = reached;
    return next;
  };
}

/** Asks every member at once, and stops as soon as abstention is certain. */
export function earlyStop(rules: Rules): Schedule | undefined {
  if (!rules.earlyStop) return undefined;
  const gate = resolveGate(rules.gate);
  // Where each item has its own candidates, later reports can add more, so nothing is certain yet.
  return (poll) => (!hasParts(poll) && mustAbstain(poll, gate) ? [] : fanOut(poll));
}

/** Whether the panel will abstain whatever its other members report. MMI only ever grows. */
export function mustAbstain(poll: Poll, gate: Gate): boolean {
  const beliefs = beliefsIn(poll, gate, {});
  if (!beliefs) return false;
  const { reported, firstOrder } = beliefs;
  // There a high MMI may yet turn out to be ambiguity.
  if (reported.kind === "possibility" && firstOrder) return false;
  const { value, exact } = mmiOf(reported);
  return exact && exceeds(reported.kind === "credal" ? value * gate.caution : value, gate.maxMmi);
}
