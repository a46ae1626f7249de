import { checkFrame } from "../belief/checks.ts";
import { InputError } from "../errors.ts";
import type { Beliefs } from "../gate/decide.ts";
import type { Gate } from "../gate/gate.ts";
import { pool } from "../profile/pool.ts";
import { reportsOf } from "../profile/profile.ts";
import { distributionsOf } from "../reports/combine.ts";
import { reportedIn, united } from "../reports/orders.ts";
import { resolveQuorum } from "../reports/quorum.ts";
import { isUsable } from "../reports/report.ts";
import { isLoneSolver } from "../reports/samples.ts";
import type { Item } from "./items.ts";
import type { AggregateOptions, Poll } from "./poll.ts";

/** An item with what the gate is to rule on, which is null if no report is usable. */
export interface WeighedItem extends Item {
  beliefs: Beliefs | null;
}

export function weighItems(items: Item[], gate: Gate, options: AggregateOptions): WeighedItem[] {
  return items.map(({ name, poll }) => ({ name, poll, beliefs: beliefsIn(poll, gate, options) }));
}

export function beliefsIn(poll: Poll, gate: Gate, options: AggregateOptions): Beliefs | null {
  const { quorum, profile, costs } = options;
  const asked = profile ? reportsOf(profile.members, poll.members) : poll.members;
  const usable = asked.filter(isUsable);
  // An open-ended question has no candidates if nobody proposed any.
  if (usable.length === 0 && poll.candidates?.length === 0) return null;
  const frame = checkFrame(poll);
  if (usable.length === 0) return null;

  const grounds = { ...reportedIn(frame, usable), gate, costs };
  const { orders } = grounds;
  if (profile) {
    const { method } = profile;
    if (grounds.reported.kind !== (method ?? "credal")) {
      const message = `The profile needs the method "${method ?? "distribution"}".`;
      throw new InputError("profile-mismatch", message);
    }
    if (usable.length < asked.length) return { ...grounds, hasQuorum: false };
    const pooled = orders && united(orders.map((belief) => pool(profile, belief)));
    // Tied levels may both count as right, and the lower probability shows whether they do.
    const breaksTies = Boolean(profile.tolerance);
    return { ...grounds, hasQuorum: true, pooled, acceptance: profile, breaksTies };
  }

  const distributions = Boolean(orders) && !isLoneSolver(asked);
  const needed = resolveQuorum(quorum, { members: asked.length, distributions });
  // A quorum excuses failures only. A member that was skipped might have disagreed.
  const hasQuorum = usable.length >= needed && asked.every(({ status }) => status !== "skipped");
  const hasFirstOrder = !orders && usable.every(({ probabilities }) => probabilities);
  const firstOrder = hasFirstOrder ? distributionsOf(frame, usable) : undefined;
  return { ...grounds, hasQuorum, firstOrder };
}
