import { checkFrame } from "../belief/checks.ts";
import type { Beliefs } from "../gate/decide.ts";
import type { Gate } from "../gate/gate.ts";
import { pool } from "../profile/pool.ts";
import { reportsOf } from "../profile/profile.ts";
import { combine, distributionsOf } from "../reports/combine.ts";
import { resolveQuorum } from "../reports/quorum.ts";
import { isUsable } from "../reports/report.ts";
import type { AggregateOptions, Poll } from "./poll.ts";

/** What the gate is to rule on. Null if no report is usable. */
export function beliefsIn<C extends string>(
  poll: Poll<C>,
  gate: Gate,
  { quorum, profile }: AggregateOptions,
): Beliefs<C> | null {
  const asked = profile ? reportsOf(profile.members, poll.members) : poll.members;
  const usable = asked.filter(isUsable);
  // An open-ended question has no candidates if nobody proposed any.
  if (usable.length === 0 && poll.candidates?.length === 0) return null;
  const frame = checkFrame(poll);
  if (usable.length === 0) return null;

  const reported = combine(frame, usable);
  if (profile) {
    if (usable.length === asked.length) {
      const pooled = pool(profile, reported);
      // Tied levels may both count as right, and the lower probability shows whether they do.
      const breaksTies = Boolean(profile.tolerance);
      return { reported, gate, hasQuorum: true, pooled, acceptance: profile, breaksTies };
    }
    return { reported, gate, hasQuorum: false };
  }
  const distributions = reported.kind === "credal";
  const needed = resolveQuorum(quorum, { members: asked.length, distributions });
  // A quorum excuses failures only. A member that was skipped might have disagreed.
  const hasQuorum = usable.length >= needed && asked.every(({ status }) => status !== "skipped");
  const hasFirstOrder = !distributions && usable.every(({ probabilities }) => probabilities);
  const firstOrder = hasFirstOrder ? distributionsOf(frame, usable) : undefined;
  return { reported, gate, hasQuorum, firstOrder };
}
