import { setTimeout as sleep } from "node:timers/promises";
import { forgetOld } from "../store/forget.ts";
import { saveUndrawn } from "./questions/draw.ts";
import { indexOldAnswers } from "./reviews/search.ts";
import { saveWatch } from "./reviews/watch.ts";
import type { PanelService, Service } from "./service.ts";

const SAVE_MS = 15_000;
const HOUR_MS = 3_600_000;

/** Does what no request does: now, and from time to time until the service closes. */
export async function keepUp(service: Service, keepDays?: number): Promise<void> {
  async function every(ms: number, failure: string, task: () => Promise<unknown>): Promise<void> {
    const run = () => task().catch((error) => service.log(failure, error));
    const isDue = () => sleep(ms, true, { signal: service.closing.signal }).catch(() => false);
    const repeat = async () => {
      while (await isDue()) await run();
    };
    await run();
    void service.finishBeforeClosing(repeat());
  }
  const onEveryPanel = (task: (panel: PanelService) => Promise<void>) => () =>
    Promise.all([...service.panels.values()].map(task));

  await every(HOUR_MS, "Could not delete old questions", () =>
    forgetOld(service.database, keepDays),
  );
  await every(HOUR_MS, "Could not index old answers", onEveryPanel(indexOldAnswers));
  await every(SAVE_MS, "Could not update the alarms", onEveryPanel(saveWatch));
  await every(SAVE_MS, "Could not note the undrawn groups", onEveryPanel(saveUndrawn));
}
