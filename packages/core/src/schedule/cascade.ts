import { gateOf } from "../profile/profile.ts";
import { followCascade } from "../verdict/cascade.ts";
import type { Rules, Schedule } from "./schedule.ts";

/** Asks a profile's stages in turn, while those not yet asked could change the decision. */
export function cascade({ profile, gate: overrides, costs }: Rules): Schedule | undefined {
  if (!profile?.cascade) return undefined;
  const gate = gateOf(profile, overrides);
  return (poll) => followCascade(poll, profile, gate, costs).next;
}
