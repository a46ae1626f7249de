// What carries over from the settings that a verdict was reached under to the present ones.
import type { PanelSettings } from "@credalgraph/agents";
import type { Verdict } from "@credalgraph/core";
import { verdictOf } from "@credalgraph/core/kinds";
import { changedSettings } from "@credalgraph/runs/internal";

export const DEFAULT_PANEL = "default";

/** The other settings say only how reports are gathered and decided. */
const SHAPE_REPORTS = ["members", "method", "firstOrder", "instructions", "shortlist"];

/** Whether the reports given under `then` include all those that would be asked for `now`. */
export function hasReportsFor(then: PanelSettings, now: PanelSettings): boolean {
  return !changedSettings(narrowed(then, now), now).some((name) => SHAPE_REPORTS.includes(name));
}

/** Settings or a poll, with only the members that a panel still has. */
export function narrowed<T extends { members: readonly { id: string }[] }>(
  whole: T,
  to: PanelSettings,
): T {
  const members = whole.members.filter(({ id }) => to.members.some((each) => each.id === id));
  return { ...whole, members };
}

/** What the gate made of a verdict's reports, which is what the audit and the alarms judge. */
export function withoutLapse(verdict: Verdict, settings: PanelSettings): Verdict {
  if (!verdict.lapse || verdict.status === "unavailable") return verdict;
  return verdictOf(verdict, { ...settings, onLapse: "warn" });
}

export function isSamePanel(then: PanelSettings, now: PanelSettings): boolean {
  return changedSettings(then, now).length === 0;
}
