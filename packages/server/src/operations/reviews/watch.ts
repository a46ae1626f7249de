// The alarms that need no label see every verdict, though most are never stored. Each process
// gathers what they need, and from time to time adds it to one state in the database.
import type { Profile, Verdict } from "@credalgraph/core";
import { modelChanges, profileIdOf, voidedCertificate } from "@credalgraph/core/internal";
import {
  measureReports,
  type Observation,
  type ReportWatch,
  startReportWatch,
  watchReports,
} from "@credalgraph/eval/monitor";
import { digest } from "../../digest.ts";
import { query } from "../../store/database.ts";
import type { PanelService } from "../service.ts";
import type { Alarm } from "./schemas.ts";
import { withoutLapse } from "./without-lapse.ts";

/** While the database is down, later verdicts than these go unwatched. */
const MOST_UNSAVED = 10_000;

interface Watch {
  /** With the usual reports, which the panel's own copy lacks. */
  profile: Profile;
  /** Another profile or gate is watched afresh. A new price or timeout changes nothing. */
  key: string;
  unsaved: (Observation & { time: string })[];
}

const WATCHES = new WeakMap<PanelService, Watch>();

/** A panel without a profile has nothing to be held to. */
function watchOf(service: PanelService): Watch | undefined {
  const { profile: given } = service.panelOptions;
  if (!given || WATCHES.has(service)) return WATCHES.get(service);
  const { gate, earlyStop } = service.panel.settings;
  // These change who is asked and what is accepted, and so the reports can only be compared with their own past.
  const isChanged =
    earlyStop ||
    gate.minLower !== given.gate.minLower ||
    gate.maxMmi !== given.gate.maxMmi ||
    voidedCertificate(service.panel.settings);
  const profile = isChanged ? { ...given, usualReports: undefined } : given;
  const key = digest(
    JSON.stringify([profileIdOf(given), given.servedModels, gate.minLower, gate.maxMmi, isChanged]),
  );
  return WATCHES.set(service, { profile, key, unsaved: [] }).get(service);
}

/** A verdict is no fair sample if it repeats earlier reports, or followed other instructions. */
export function watchVerdict(service: PanelService, verdict: Verdict, isFairSample: boolean): void {
  const watch = watchOf(service);
  if (!watch || watch.unsaved.length >= MOST_UNSAVED) return;
  const { profile, unsaved } = watch;
  unsaved.push({
    time: new Date().toISOString(),
    changes: modelChanges(profile, verdict.members),
    measurements: isFairSample
      ? measureReports(profile, withoutLapse(verdict, service.panel.settings))
      : [],
  });
}

const THIS_WATCH = "panel_name = $1 and key = $2";

export async function saveWatch(service: PanelService): Promise<void> {
  const watch = watchOf(service);
  if (!watch?.unsaved.length) return;
  const names = [service.name, watch.key];
  await service.database.transaction(async (session) => {
    // The idle update locks the row, so that processes take turns.
    const [stored] = await query<{ state: string | null; alarms: string }>(
      session,
      `insert into credalgraph.watches (panel_name, key) values ($1, $2)
       on conflict (panel_name, key) do update set key = excluded.key returning state, alarms`,
      ...names,
    );
    const state: ReportWatch = stored!.state
      ? JSON.parse(stored!.state)
      : startReportWatch(watch.profile);
    const alarms: Alarm[] = JSON.parse(stored!.alarms);
    // Not put back on a failure, which may come after the commit: counting twice would be unsound.
    for (const { time, ...observation } of watch.unsaved.splice(0)) {
      for (const finding of watchReports(state, observation)) {
        alarms.push({ ...finding, id: null, time });
        service.log(`Alarm (${finding.kind}) on the panel ${service.name}`, finding.message);
      }
    }
    const sql = `update credalgraph.watches set state = $3, alarms = $4 where ${THIS_WATCH}`;
    await query(session, sql, ...names, JSON.stringify(state), JSON.stringify(alarms));
  });
}

/** The alarms that have rung, and the place in the review queue at which they were last cleared. */
export async function readWatch(service: PanelService) {
  const watch = watchOf(service);
  if (!watch) return undefined;
  const [stored] = await query<{ alarms: string; clearedAt: number }>(
    service.database,
    `select alarms, cleared_at_place::float8 as "clearedAt" from credalgraph.watches
     where ${THIS_WATCH}`,
    ...[service.name, watch.key],
  );
  const alarms: Alarm[] = JSON.parse(stored?.alarms ?? "[]");
  return { alarms, clearedAt: stored?.clearedAt ?? 0 };
}

/** Starts all three alarms again from the next verdict. No label is lost. */
export async function restartWatch(service: PanelService): Promise<void> {
  const watch = watchOf(service);
  if (!watch) return;
  watch.unsaved.length = 0;
  await query(
    service.database,
    `insert into credalgraph.watches (panel_name, key, cleared_at_place)
     values ($1, $2, nextval('credalgraph.review_places'))
     on conflict (panel_name, key) do update
       set state = null, alarms = '[]', cleared_at_place = excluded.cleared_at_place`,
    ...[service.name, watch.key],
  );
}
