import { errorTest } from "@credalgraph/eval/monitor";
import type { PanelService } from "../service.ts";
import { promiseOf } from "./audit.ts";
import { readSample } from "./sample.ts";
import type { Alarm } from "./schemas.ts";
import { readWatch } from "./watch.ts";

/** Those that have rung under the present profile, at most one of a kind, oldest first. */
export async function alarmsOf(service: PanelService): Promise<Alarm[]> {
  const watch = await readWatch(service);
  if (!watch) return [];
  const error = await errorAlarm(service, watch.clearedAt);
  return watch.alarms.concat(error ?? []).sort((a, b) => a.time.localeCompare(b.time));
}

/**
 * Worked out afresh from the answers that stand, so that it follows corrections. They are taken in
 * the order of the draw: in that of answering, a spell of correcting would look like one of errors.
 */
async function errorAlarm(service: PanelService, after: number): Promise<Alarm | undefined> {
  const promised = promiseOf(service);
  if (!promised) return undefined;
  const test = errorTest(promised);
  for (const { id, time, place, trial } of await readSample(service)) {
    const finding = place > after && trial && test(trial);
    if (finding) return { ...finding, id, time };
  }
  return undefined;
}
