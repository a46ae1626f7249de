import { setImmediate } from "node:timers/promises";
import type { Report, Usage } from "@credalgraph/core";
import { usageSince } from "@credalgraph/core/internal";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import type { Ballot } from "../ballot/ballot.ts";
import type { Member } from "../members/member.ts";
import { AskLoop } from "./ask-loop.ts";
import type { Audit } from "./options.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

export interface MeteredAudit extends Audit {
  /** What the audit itself took of each member that it asked. */
  spent: (Pick<Member, "id" | "price" | "runs"> & { usage: Usage })[];
}

/**
 * Asks whomever a verdict did not need, those without weight in the profile included. A member that
 * failed is not asked again, so that audited rows fail as often as any others.
 */
export async function audit(
  panel: ResolvedPanel,
  ballot: Ballot,
  reports: readonly Report[],
): Promise<MeteredAudit> {
  const heard = reports.filter(({ status }) => status !== "skipped");
  // The verdict goes first.
  await setImmediate();
  const whole = panel.whole();
  const loop = new AskLoop(whole, ballot, heard);
  // The caller's signal and callbacks ended with its verdict, and must not be inherited.
  await AsyncLocalStorageProviderSingleton.getInstance().run(undefined, () => loop.run({}));
  const asked = whole.members.filter(({ id }) => !heard.some((report) => report.id === id));
  const spent = asked.map(({ id, price, runs }) => {
    // A report includes what its member spent on proposing, which the verdict has counted.
    const [now, before] = [loop.poll.members, ballot.proposers].map(
      (each) => each.find((report) => report.id === id)?.usage,
    );
    return { id, price, runs, usage: usageSince(now, before) };
  });
  return {
    spent,
    settings: { ...panel.settings, members: whole.settings.members },
    reports: [...loop.poll.members],
  };
}
