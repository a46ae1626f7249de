import { cached } from "../cached.ts";
import type { Profile } from "./profile.ts";

/** Every verdict is handed the same profile. */
const known = new WeakMap<Profile, Profile[]>();

/**
 * Each stage of a cascade as a profile of its own, over the members asked so far. Any other profile
 * is one stage. A reference member has no pool, and is not among them.
 */
export function stageProfiles(profile: Profile): Profile[] {
  const { cascade, ...rest } = profile;
  if (!cascade) return [profile];
  return cached(known, profile, () =>
    cascade.stages.map(({ pool = profile.pool }, i) => {
      const members = cascade.stages.slice(0, i + 1).flatMap((stage) => stage.members);
      return { ...rest, members, pool, certificate: null };
    }),
  );
}

/** Who is asked together, in order, and how often. Without a cascade, all at once and always. */
export function askingOrder({ members, cascade }: Profile): { members: string[]; reach: number }[] {
  if (!cascade) return [{ members, reach: 1 }];
  const { stages, reference } = cascade;
  return reference ? [...stages, { members: [reference.member], reach: reference.reach }] : stages;
}
