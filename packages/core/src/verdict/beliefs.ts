import { checkFrame } from "../belief/checks.ts";
import type { CredalSet } from "../belief/credal-set.ts";
import { InputError } from "../errors.ts";
import type { Beliefs } from "../gate/decide.ts";
import type { Gate } from "../gate/gate.ts";
import { pool } from "../profile/pool.ts";
import { checkTakesCosts, reportsOf } from "../profile/profile.ts";
import { distributionsOf } from "../reports/combine.ts";
import { beliefsByOrder, reportedIn, united } from "../reports/orders.ts";
import { resolveQuorum } from "../reports/quorum.ts";
import { isUsable } from "../reports/report.ts";
import { isLoneSolver } from "../reports/samples.ts";
import type { AggregateOptions, Poll } from "./poll.ts";

/** What the gate is to rule on. Null if no report is usable. */
export function beliefsIn<C extends string>(
  poll: Poll<C>,
  gate: Gate,
  { quorum, profile, costs }: AggregateOptions,
): Beliefs<C> | null {
  const asked = profile ? reportsOf(profile.members, poll.members) : poll.members;
  const usable = asked.filter(isUsable);
  // An open-ended question has no candidates if nobody proposed any.
  if (usable.length === 0 && poll.candidates?.length === 0) return null;
  const frame = checkFrame(poll);
  if (usable.length === 0) return null;

  const grounds = { ...reportedIn(frame, usable), gate, costs };
  if (profile) {
    checkTakesCosts(profile, costs);
    const { method } = profile;
    if (grounds.reported.kind !== (method ?? "credal")) {
      throw new InputError(
        "profile-mismatch",
        `The profile needs the method "${method ?? "distribution"}".`,
      );
    }
    if (usable.length < asked.length) return { ...grounds, hasQuorum: false };
    const orders = grounds.isComparison ? beliefsByOrder(frame, usable) : [grounds.reported];
    const pooled = method
      ? undefined
      : united(orders.map((belief) => pool(profile, belief as CredalSet<C>)));
    // Tied levels may both count as right, and the lower probability shows whether they do.
    const breaksTies = Boolean(profile.tolerance);
    return { ...grounds, hasQuorum: true, pooled, acceptance: profile, breaksTies };
  }

  const distributions = grounds.reported.kind === "credal";
  const needed = resolveQuorum(quorum, {
    members: asked.length,
    distributions: distributions && !isLoneSolver(asked),
  });
  // A quorum excuses failures only. A member that was skipped might have disagreed.
  const hasQuorum = usable.length >= needed && asked.every(({ status }) => status !== "skipped");
  const hasFirstOrder = !distributions && usable.every(({ probabilities }) => probabilities);
  const firstOrder = hasFirstOrder ? distributionsOf(frame, usable) : undefined;
  return { ...grounds, hasQuorum, firstOrder };
}
