import { kindOf } from "../kinds/table.ts";
import { gateOf } from "../profile/profile.ts";
import { followCascade } from "../verdict/cascade.ts";
import type { Rules, Schedule } from "./schedule.ts";

/** Asks a profile's stages in turn, while those not yet asked could change the decision. */
export function cascade({ profile, gate: overrides, costs }: Rules): Schedule | undefined {
  if (!profile?.cascade) return undefined;
  const gate = gateOf(profile, overrides);
  // Starting over for each poll would take time quadratic in the stages.
  let first = 1;
  return (poll) => {
    const { next, reached } = followCascade(
      poll,
      { shape: kindOf(poll), profile, gate, costs },
      first,
    );
    first = reached;
    return next;
  };
}
