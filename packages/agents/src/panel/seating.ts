import type { Ballot } from "../ballot/ballot.ts";
import { layOut, type Slot } from "../ballot/layout.ts";
import type { Member } from "../members/member.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/** The candidates as one member sees them. */
export function slotsFor(
  { settings, members }: ResolvedPanel,
  ballot: Ballot,
  member: Member,
): Slot[] {
  // By id, so that the order in which members are listed changes nothing.
  const seat = members.filter((other) => other.seesOrder && other.id < member.id).length;
  return layOut(ballot, seat, settings.shuffle && member.seesOrder ? settings.seed : null);
}
