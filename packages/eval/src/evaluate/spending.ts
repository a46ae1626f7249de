import type { Profile, Report, Verdict } from "@credalgraph/core";
import { mean, sum } from "@credalgraph/core/helpers";
import { stageProfiles } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { rangeOf } from "../calibrate/fit/design.ts";
import { EffortTotal } from "./effort.ts";

/** What a run spent: in all, by member, and on the members that a profile would ask. */
export class Spending {
  readonly #profile: Profile | undefined;
  readonly #all = new EffortTotal();
  readonly #weighted = new EffortTotal();
  readonly #members = new Map<string, { total: EffortTotal; failures: number }>();
  #isAnyUnweighted = false;

  constructor(profile: Profile | undefined) {
    this.#profile = profile;
  }

  add({ members, verdict, panel, audit }: RunRow, replayed: Verdict): void {
    const profile = this.#profile;
    const wasAsked = ({ status }: Report) => status !== "skipped";
    const weighted = (profile?.cascade ? replayed.members.filter(wasAsked) : members).filter(
      ({ id }) => profile?.members.includes(id) ?? true,
    );
    // An audit's calls are not in the verdict's usage.
    this.#all.add(members, panel?.profile, audit ? undefined : verdict?.usage);
    this.#weighted.add(weighted, profile);
    this.#isAnyUnweighted ||= members.some(
      (each) => wasAsked(each) && !weighted.some(({ id }) => id === each.id),
    );
    for (const report of members) {
      const account = this.#members.get(report.id) ?? { total: new EffortTotal(), failures: 0 };
      this.#members.set(report.id, account);
      account.total.add([report]);
      account.failures += Number(report.status === "failed");
    }
  }

  read(contributions: ReadonlyMap<string, number>) {
    const profile = this.#profile;
    const hasWeight = (id: string) =>
      !profile?.method && id !== profile?.cascade?.reference?.member;
    return {
      effort: this.#all.read(),
      effortWithProfile: this.#isAnyUnweighted ? this.#weighted.read() : null,
      members: [...this.#members].map(([id, { total, failures }]) => ({
        id,
        failures,
        contribution: contributions.get(id) ?? null,
        weight: profile && hasWeight(id) ? weightOf(profile, id) : null,
        ...total.read(),
      })),
    };
  }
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
