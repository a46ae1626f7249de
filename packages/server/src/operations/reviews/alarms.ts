import { setTimeout as sleep } from "node:timers/promises";
import { firstError } from "@credalgraph/eval/monitor";
import type { PanelService } from "../service.ts";
import { promiseOf } from "./audit.ts";
import { readSample } from "./sample.ts";
import type { Alarm } from "./schemas.ts";
import { readWatch, saveWatch } from "./watch.ts";

/** So soon does an alarm that another process set off stop this one from accepting. */
const RECHECK_MS = 1000;

/** What this process last knew of the alarm on the error. */
export interface KnownAlarm {
  stands: boolean;
  checkedAt: number;
  checking?: Promise<void> | undefined;
}

/** Those that have rung under the present profile, at most one of a kind, oldest first. */
export async function alarmsOf(service: PanelService): Promise<Alarm[]> {
  await saveWatch(service);
  const watch = await readWatch(service);
  if (!watch) return [];
  const error = await errorAlarm(service, watch.clearedAt);
  service.alarm.stands = error !== undefined;
  return watch.alarms.concat(error ?? []).sort((a, b) => a.time.localeCompare(b.time));
}

/** Tells the panel whether the alarm on the error stands. If that fails, it stays as it was. */
export async function updateAlarm(service: PanelService): Promise<void> {
  if (!promiseOf(service)) return;
  try {
    const { clearedAt } = (await readWatch(service))!;
    service.alarm.stands = (await errorAlarm(service, clearedAt)) !== undefined;
  } catch (error) {
    service.log("Could not update the alarms", error);
  }
  service.alarm.checkedAt = Date.now();
}

/** The same before a question, unless it was just done. A database that hangs holds up no verdict. */
export async function updateStaleAlarm(service: PanelService): Promise<void> {
  const { alarm } = service;
  if (!promiseOf(service) || Date.now() - alarm.checkedAt < RECHECK_MS) return;
  alarm.checking ??= updateAlarm(service).then(() => {
    alarm.checking = undefined;
  });
  await Promise.race([alarm.checking, sleep(RECHECK_MS, undefined, { ref: false })]);
}

/**
 * Worked out afresh from the answers that stand, so that it follows corrections. They are taken in
 * the order of the draw: in that of answering, a spell of correcting would look like one of errors.
 */
async function errorAlarm(service: PanelService, after: number): Promise<Alarm | undefined> {
  const promised = promiseOf(service);
  if (!promised) return undefined;
  const sample = (await readSample(service)).filter(({ place }) => place > after);
  const found = firstError(promised, sample);
  return found && { ...found.current, id: found.last.id, time: found.last.time };
}
