// The alarms that need no label see every verdict, though most are never stored. Each process
// gathers what they need, and from time to time adds it to one state in the database.

import { hash } from "node:crypto";
import type { PanelSettings } from "@credalgraph/agents";
import type { Profile, Verdict } from "@credalgraph/core";
import { modelChanges, profileIdOf, voidedCertificate } from "@credalgraph/core/internal";
import type { Observation, ReportWatch } from "@credalgraph/eval/monitor";
import { measureReports, startReportWatch, watchReports } from "@credalgraph/eval/monitor";
import { withoutLapse } from "../panels.ts";
import type { PanelService } from "../service.ts";
import type { Alarm } from "./schemas.ts";

/** While the database is down, later verdicts than these go unwatched. */
const MOST_UNSAVED = 10_000;

/** `given` has the usual reports, which the panel's own copy of the profile lacks. */
export function startWatch(given: Profile, settings: PanelSettings) {
  const { gate, earlyStop } = settings;
  // These change who is asked and what is accepted, and so the reports can only be compared with their own past.
  const isChanged =
    earlyStop ||
    gate.minLower !== given.gate.minLower ||
    gate.maxMmi !== given.gate.maxMmi ||
    voidedCertificate(settings);
  const profile = isChanged ? { ...given, usualReports: undefined } : given;
  // Another profile or gate is watched afresh. A new price or timeout changes nothing.
  const watched = [profileIdOf(given), given.servedModels, gate.minLower, gate.maxMmi, isChanged];
  const key = hash("sha256", JSON.stringify(watched));
  return { profile, key, unsaved: [] as (Observation & { time: string })[] };
}

/** A verdict is no fair sample if it repeats earlier reports, or followed other instructions. */
export function watchVerdict({ watch, panel }: PanelService, verdict: Verdict, isFair: boolean) {
  if (!watch || watch.unsaved.length >= MOST_UNSAVED) return;
  const { profile, unsaved } = watch;
  unsaved.push({
    time: new Date().toISOString(),
    changes: modelChanges(profile, verdict.members),
    measurements: isFair ? measureReports(profile, withoutLapse(verdict, panel.settings)) : [],
  });
}

export async function saveWatch({ database, name, watch, log }: PanelService): Promise<void> {
  if (!watch?.unsaved.length) return;
  await database.transaction(async (session) => {
    // The idle update locks the row, so that processes take turns.
    const stored = await session.first<{ state: ReportWatch | null; alarms: Alarm[] }>`
      insert into credalgraph.watches (panel_name, key) values (${name}, ${watch.key})
      on conflict (panel_name, key) do update set key = excluded.key returning state::json, alarms::json`;
    const state = stored!.state ?? startReportWatch(watch.profile);
    // Not put back on a failure, which may come after the commit: counting twice would be unsound.
    for (const { time, ...observation } of watch.unsaved.splice(0)) {
      for (const finding of watchReports(state, observation)) {
        stored!.alarms.push({ ...finding, id: null, time });
        log(`Alarm (${finding.kind}) on the panel ${name}`, finding.message);
      }
    }
    await session.query`update credalgraph.watches
      set state = ${JSON.stringify(state)}, alarms = ${JSON.stringify(stored!.alarms)}
      where panel_name = ${name} and key = ${watch.key}`;
  });
}

/** The alarms that have rung, and the place in the review queue at which they were last cleared. */
export async function readWatch({ database, name, watch }: PanelService) {
  const stored = await database.first<{ alarms: Alarm[]; clearedAt: number }>`
    select alarms::json, cleared_at_place::float8 as "clearedAt" from credalgraph.watches
    where panel_name = ${name} and key = ${watch?.key}`;
  return stored ?? { alarms: [], clearedAt: 0 };
}

/** Starts all three alarms again from the next verdict. No label is lost. */
export async function restartWatch({ database, name, watch }: PanelService): Promise<void> {
  if (!watch) return;
  watch.unsaved.length = 0;
  await database.query`
    insert into credalgraph.watches (panel_name, key, cleared_at_place)
    values (${name}, ${watch.key}, nextval('credalgraph.review_places'))
    on conflict (panel_name, key) do update
      set state = null, alarms = '[]', cleared_at_place = excluded.cleared_at_place`;
}
