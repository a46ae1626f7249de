import { forgetIncompleteJobs, forgetOlderThan } from "../store/forget.ts";
import { startIdleJobs } from "./jobs/turns.ts";
import { indexOldAnswers } from "./reviews/search.ts";
import { saveWatch } from "./reviews/watch.ts";
import type { Service } from "./service.ts";

const WATCH_MS = 15_000;
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** Does what no request does, now and from time to time. Gives what stops that. */
export async function keepUp(service: Service, keepDays?: number): Promise<() => Promise<void>> {
  const { database, panels, log } = service;
  const timers: NodeJS.Timeout[] = [];
  let running = Promise.resolve();
  function every(ms: number, failure: string, task: () => Promise<unknown>): void {
    let isDue = false;
    const run = () => {
      // While the database hangs, turns must not pile up.
      if (isDue) return;
      isDue = true;
      running = running
        .then(task)
        .catch((error) => log(failure, error))
        .then(() => {
          isDue = false;
        });
    };
    timers.push(setInterval(run, ms));
    run();
  }

  const onEveryPanel = (task: typeof startIdleJobs) => () =>
    Promise.all([...panels.values()].map(task));
  every(HOUR_MS, "Could not delete old questions", async () => {
    if (keepDays !== undefined) await forgetOlderThan(database, keepDays);
    await forgetIncompleteJobs(database);
  });
  every(HOUR_MS, "Could not index old answers", onEveryPanel(indexOldAnswers));
  every(MINUTE_MS, "Could not start a job", onEveryPanel(startIdleJobs));
  every(WATCH_MS, "Could not update the alarms", onEveryPanel(saveWatch));
  await running;
  return () => {
    timers.forEach(clearInterval);
    return running;
  };
}
