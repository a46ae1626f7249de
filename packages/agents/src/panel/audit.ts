import { setImmediate } from "node:timers/promises";
import type { Report } from "@credalgraph/core";
import { messageOf, quote } from "@credalgraph/core/helpers";
import { usageSince } from "@credalgraph/core/internal";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import type { Member } from "../members/member.ts";
import { AskLoop } from "./ask-loop.ts";
import { directly, memberSettings, type ResolvedPanel } from "./resolve-panel.ts";

/** `spent` is what the audit itself took of each member that it asked. */
export type MeteredAudit = Awaited<ReturnType<typeof audit>>;

/**
 * Asks whomever a verdict did not need, those without weight in the profile included. A member that
 * failed is not asked again, so that audited rows fail as often as any others.
 */
export async function audit({ panel, ballot }: AskLoop, reports: Report[]) {
  const heard = reports.filter(({ status }) => status !== "skipped");
  // The verdict goes first.
  await setImmediate();
  const members = everyMember(panel);
  const listed = members.map((member) => memberSettings(member, panel.options));
  const settings = { ...panel.settings, members: listed };
  const unscheduled = { ...settings, profile: undefined, earlyStop: false };
  const whole = { ...panel, members, settings: unscheduled, step: directly };
  const loop = new AskLoop(whole, ballot, heard);
  // The caller's signal and callbacks ended with its verdict, and must not be inherited.
  await AsyncLocalStorageProviderSingleton.getInstance().run(undefined, () => loop.run({}));
  const all = [...loop.poll.members];
  const spent = members.flatMap(({ id, price, runs }, i) => {
    // A report includes what its member spent on proposing, which the verdict has counted.
    const proposing = ballot.proposers.find((report) => report.id === id)?.usage;
    const usage = usageSince(all[i]!.usage, proposing);
    return heard.includes(all[i]!) ? [] : [{ id, price, runs, usage }];
  });
  return { spent, settings, reports: all };
}

/** One that cannot be set up, such as for want of a key, is left out. */
function everyMember({ options, shared }: ResolvedPanel): Member[] {
  return Object.entries(options.members).flatMap(([id, model]) => {
    try {
      return shared.samplesOf(id, model);
    } catch (error) {
      shared.warnOnce("audit-failed", `Audits leave out ${quote(id)}. ${messageOf(error)}`);
      return [];
    }
  });
}
