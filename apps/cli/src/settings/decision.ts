import type { ReplayOptions } from "@credalgraph/core";
import { defined, isObject, parse } from "@credalgraph/core/helpers";
import { costsUnder } from "@credalgraph/core/internal";
import type { GateFlags } from "../flags.ts";
import { type Config, readConfig, readProfile } from "./config.ts";

/**
 * How the user asked for recorded reports to be decided; what they left open is undefined. A run
 * records its own settings, so a config counts here only if `--config` names it.
 */
export async function loadDecision(flags: GateFlags): Promise<ReplayOptions> {
  if (flags.config === undefined) return decisionOf({}, flags);
  const config = await readConfig(flags.config);
  // Imported late: it takes longer to load than a short replay takes to run.
  const { PanelOptionsSchema } = await import("@credalgraph/agents/options");
  parse(PanelOptionsSchema.partial(), config, "invalid-options", "The config");
  return decisionOf(config, flags);
}

/** The config's gate, quorum, profile and costs, under the flags. */
export async function decisionOf(config: Config, flags: GateFlags): Promise<ReplayOptions> {
  const { maxMmi, minLower, clarifyBelow, caution } = flags;
  const limits = defined({ maxMmi, minLower, clarifyBelow, caution });
  // A gate of the wrong type is passed on, to be refused by name.
  const overrides = Object.keys(limits).length > 0 && isObject(config.gate ?? {});
  return defined({
    gate: overrides ? { ...config.gate, ...limits } : config.gate,
    costs: costsUnder({ gate: limits }, config.costs),
    adaptive: config.adaptive || flags.adaptive,
    onLapse: config.onLapse,
    quorum: flags.quorum ?? config.quorum,
    profile: flags.profile === undefined ? config.profile : await readProfile(flags.profile),
  });
}
