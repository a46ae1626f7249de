import { setTimeout as sleep } from "node:timers/promises";
import { firstError } from "@credalgraph/eval/monitor";
import type { PanelService } from "../service.ts";
import { readSample } from "./sample.ts";
import type { Alarm } from "./schemas.ts";
import { readWatch, restartWatch, saveWatch } from "./watch.ts";

/** So soon does an alarm that another process set off stop this one from accepting. */
const RECHECK_MS = 1000;

/** Those that have rung under the present profile, at most one of a kind, oldest first. */
export async function alarmsOf(service: PanelService): Promise<Alarm[]> {
  await saveWatch(service);
  return readAlarms(service);
}

/** Clears the alarms, and gives those that stand afterwards. It clears none if one is not among `seen`. */
export async function clearAlarms(service: PanelService, seen: string | undefined) {
  const isUnseen = ({ kind, time }: Alarm) => !seen!.split(",").includes(`${kind}@${time}`);
  if (seen === undefined || !(await alarmsOf(service)).some(isUnseen)) await restartWatch(service);
  return alarmsOf(service);
}

/** Tells the panel whether the alarm on the error stands. If that fails, it stays as it was. */
export async function updateAlarm(service: PanelService): Promise<void> {
  if (!service.certificate) return;
  await readAlarms(service).catch((error) => service.log("Could not update the alarms", error));
  service.alarm.checkedAt = Date.now();
}

/** The same before a question, unless it was just done. A database that hangs holds up no verdict. */
export async function updateStaleAlarm(service: PanelService): Promise<void> {
  const { alarm, certificate } = service;
  if (!certificate || Date.now() - alarm.checkedAt < RECHECK_MS) return;
  alarm.checking ??= updateAlarm(service).then(() => {
    alarm.checking = undefined;
  });
  await Promise.race([alarm.checking, sleep(RECHECK_MS, undefined, { ref: false })]);
}

/**
 * That on the error is worked out afresh, so that it follows corrections. The answers are taken in
 * the order of the draw: in that of answering, a spell of correcting would look like one of errors.
 */
async function readAlarms(service: PanelService): Promise<Alarm[]> {
  const { alarms, clearedAt } = await readWatch(service);
  if (service.certificate) {
    const sample = (await readSample(service)).filter(({ place }) => place > clearedAt);
    const found = firstError(service.certificate, sample);
    service.alarm.stands = found !== undefined;
    if (found) alarms.push({ ...found.current, id: found.last.id, time: found.last.time });
  }
  return alarms.sort((a, b) => a.time.localeCompare(b.time));
}
