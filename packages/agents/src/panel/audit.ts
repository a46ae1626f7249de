import { setImmediate } from "node:timers/promises";
import type { Report } from "@credalgraph/core";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import type { Ballot } from "../ballot/ballot.ts";
import { AskLoop } from "./ask-loop.ts";
import type { Audit } from "./options.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/**
 * Asks whomever a verdict did not need, those without weight in the profile included. A member that
 * failed is not asked again, so that audited rows fail as often as any others.
 */
export async function audit(
  panel: ResolvedPanel,
  ballot: Ballot,
  reports: readonly Report[],
): Promise<Audit> {
  const heard = reports.filter(({ status }) => status !== "skipped");
  // The verdict goes first.
  await setImmediate();
  const whole = panel.whole();
  const loop = new AskLoop(whole, ballot, heard);
  // The caller's signal and callbacks ended with its verdict, and must not be inherited.
  await AsyncLocalStorageProviderSingleton.getInstance().run(undefined, () => loop.run({}));
  return {
    settings: { ...panel.settings, members: whole.settings.members },
    reports: [...loop.poll.members],
  };
}
