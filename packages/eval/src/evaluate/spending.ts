import type { Profile } from "@credalgraph/core";
import { mean } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { EffortTotal } from "./effort.ts";
import type { Evaluation } from "./evaluation.ts";

/** What a run spent: in all, by member, and on the members that a profile keeps. */
export class Spending {
  readonly #all = new EffortTotal();
  readonly #weighted = new EffortTotal();
  readonly #members = new Map<string, { total: EffortTotal; failures: number }>();
  #isAnyUnweighted = false;

  add({ members, verdict }: RunRow, profile: Profile | undefined): void {
    const weighted = members.filter(({ id }) => profile?.members.includes(id) ?? true);
    this.#all.add(members, verdict?.usage);
    this.#weighted.add(weighted);
    this.#isAnyUnweighted ||= weighted.length < members.length;
    for (const report of members) {
      const account = this.#members.get(report.id) ?? { total: new EffortTotal(), failures: 0 };
      this.#members.set(report.id, account);
      account.total.add([report]);
      account.failures += Number(report.status === "failed");
    }
  }

  read(
    contributions: ReadonlyMap<string, number | null>,
    profile: Profile | undefined,
  ): Pick<Evaluation, "effort" | "effortWithProfile" | "members"> {
    return {
      effort: this.#all.read(),
      effortWithProfile: this.#isAnyUnweighted ? this.#weighted.read() : null,
      members: [...this.#members].map(([id, { total, failures }]) => ({
        id,
        failures,
        contribution: contributions.get(id) ?? null,
        weight: profile ? weightOf(profile, id) : null,
        ...total.read(),
      })),
    };
  }
}

export function weightOf({ members, pool }: Profile, id: string): number {
  return mean(pool.refits.map(({ weights }) => weights[members.indexOf(id)] ?? 0));
}
