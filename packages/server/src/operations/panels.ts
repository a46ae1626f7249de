// The settings that verdicts were reached under are stored once, and compared field by field.
import type { PanelOptions, PanelSettings } from "@credalgraph/agents";
import { changedSettings } from "@credalgraph/runs/internal";
import { digest } from "../digest.ts";
import { query, type Session } from "../store/database.ts";

export const DEFAULT_PANEL = "default";

/** The other settings say only how reports are gathered and decided. */
const SHAPE_REPORTS = ["members", "method", "firstOrder", "instructions", "shortlist"];

/** Stores a panel's settings and its own candidates, and gives the key to them. */
export async function registerPanel(
  session: Session,
  settings: PanelSettings,
  candidates: PanelOptions["candidates"],
): Promise<string> {
  const texts = [JSON.stringify(settings), JSON.stringify(candidates ?? null)];
  const id = digest(texts.join("\n"));
  const sql = "insert into credalgraph.panels values ($1, $2, $3) on conflict do nothing";
  await query(session, sql, id, ...texts);
  return id;
}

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

export function isSamePanel(then: PanelSettings, now: PanelSettings): boolean {
  return changedSettings(then, now).length === 0;
}
