import type { PanelSettings } from "@credalgraph/agents";
import type { Verdict } from "@credalgraph/core";
import { verdictOf } from "@credalgraph/core/kinds";

/** What the gate made of a verdict's reports, which is what the audit and the alarms judge. */
export function withoutLapse(verdict: Verdict, settings: PanelSettings): Verdict {
  if (!verdict.lapse || verdict.status === "unavailable") return verdict;
  return verdictOf(verdict, { ...settings, onLapse: "warn" });
}
