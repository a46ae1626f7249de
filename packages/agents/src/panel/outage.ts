import { redact } from "../calls/redact.ts";
import type { Member } from "../members/member.ts";

/**
 * Present while the members' breakers put the quorum out of reach. It calls no model. `until` is when
 * enough of them will be tried again, as from `Date.now()`. Only a question can find out that they
 * are back, so the outage lasts past that time until one is asked.
 */
export function outageOf(panel: { members: readonly Member[]; settings: { quorum: number } }) {
  const paused = panel.members.flatMap(({ id, secrets, breaker: { pause } }) =>
    pause ? [{ member: id, ...pause, message: redact(pause.message, secrets) }] : [],
  );
  const lacking = panel.settings.quorum - (panel.members.length - paused.length);
  if (lacking <= 0) return undefined;
  const times = paused.map(({ until }) => until).sort((a, b) => a - b);
  return { causes: paused.map(({ until, ...cause }) => cause), until: times[lacking - 1]! };
}
