import type { Member } from "../members/member.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/** What decides the order in which a member sees the candidates. With no seed, it is the given one. */
export function seatOf({ settings, members }: ResolvedPanel, member: Member) {
  // By id, so that the order in which members are listed changes nothing.
  const seat = members.filter((other) => other.seesOrder && other.id < member.id).length;
  return { seat, seed: settings.shuffle && member.seesOrder ? settings.seed : null };
}
