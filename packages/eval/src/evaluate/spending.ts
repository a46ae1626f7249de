import type { Profile, Report, Verdict } from "@credalgraph/core";
import { cached, mean, sum } from "@credalgraph/core/helpers";
import { stageProfiles } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { rangeOf } from "../calibrate/fit/design.ts";
import { EffortTotal } from "./effort.ts";

/** What a run spent: in all, by member, and on the members that a profile would ask. */
export function tallySpending(profile: Profile | undefined) {
  const all = new EffortTotal();
  const ofWeighted = new EffortTotal();
  const accounts = new Map<string, { total: EffortTotal; failures: number }>();
  let isAnyUnweighted = false;

  function add({ members, verdict, panel, audit }: RunRow, replayed: Verdict): void {
    const wasAsked = ({ status }: Report) => status !== "skipped";
    const weighted = (profile?.cascade ? replayed.members.filter(wasAsked) : members).filter(
      ({ id }) => profile?.members.includes(id) ?? true,
    );
    // An audit's calls are not in the verdict's usage.
    all.add(members, panel?.profile, audit ? undefined : verdict?.usage);
    ofWeighted.add(weighted, profile);
    isAnyUnweighted ||= members.some(
      (each) => wasAsked(each) && !weighted.some(({ id }) => id === each.id),
    );
    for (const report of members) {
      const account = cached(accounts, report.id, () => ({
        total: new EffortTotal(),
        failures: 0,
      }));
      account.total.add([report]);
      account.failures += Number(report.status === "failed");
    }
  }

  function read(contributions: ReadonlyMap<string, number>) {
    const hasWeight = (id: string) =>
      !profile?.method && id !== profile?.cascade?.reference?.member;
    return {
      effort: all.read(),
      effortWithProfile: isAnyUnweighted ? ofWeighted.read() : null,
      members: [...accounts].map(([id, { total, failures }]) => ({
        id,
        failures,
        contribution: contributions.get(id) ?? null,
        weight: profile && hasWeight(id) ? weightOf(profile, id) : null,
        ...total.read(),
      })),
    };
  }

  return { add, read };
}

/** A member's terms as the one weight that would move a score as far, between 0 and certainty. */
export function weightOf(profile: Profile, id: string): number {
  const { members, pool } = stageProfiles(profile).at(-1)!;
  if (!members.includes(id)) return 0;
  const scales = [pool.floor, ...(pool.moreFloors ?? [])].map(
    (floor) => rangeOf(floor) / rangeOf(pool.floor),
  );
  const weightIn = ({ weights }: (typeof pool.refits)[number]) =>
    sum(scales.map((scale, term) => scale * weights[term * members.length + members.indexOf(id)]!));
  return mean(pool.refits.map(weightIn));
}
