import { randomUUID } from "node:crypto";
import { PgBoss } from "pg-boss";
import type { Log } from "../log.ts";
import { type Database, storeFailure } from "./database.ts";

/** Each panel has a queue of its own, so a worker takes only the questions that it can ask. */
export function queueOf(panelName: string): string {
  return `panel/${panelName}`;
}

/** Format 1 queued a job whole, here. Its questions are still due, and so are queued anew. */
const FORMER_QUEUE = "questions";

/** How long a process may be silent before its work goes to another. pg-boss allows no less. */
export const LEASE_SECONDS = 10;
export const RENEWAL_SECONDS = 2;

const DAY = 86_400;

export async function openQueue(
  database: Database,
  panelNames: string[],
  log: Log,
): Promise<PgBoss> {
  const boss = new PgBoss({
    db: { executeSql: database.executeSql },
    backend: database.backend,
    schema: "credalgraph_queue",
    schedule: false,
    registerInstance: false,
    openTelemetry: { enabled: false },
    superviseIntervalSeconds: RENEWAL_SECONDS,
    monitorIntervalSeconds: RENEWAL_SECONDS,
    maintenanceIntervalSeconds: 60,
  });
  boss.on("error", (error) => log("The queue failed", error.message));
  try {
    // Of several processes that install its schema at once, all but one may fail the first time.
    await boss.start({ attempts: 3 });
    await boss.deleteQueue(FORMER_QUEUE);
    for (const name of panelNames.map(queueOf)) {
      // The queue never drops a question. It is the worker that gives up, and it records that.
      await boss.createQueue(name, {
        heartbeatSeconds: LEASE_SECONDS,
        expireInSeconds: DAY,
        retentionSeconds: 3650 * DAY,
        retryLimit: 1_000_000,
        retryDelay: 1,
        deleteAfterSeconds: 60,
      });
      // pg-boss looks a queue up on first use. Inside a transaction, that would deadlock PGlite.
      await boss.findJobs(name, { id: randomUUID() });
    }
    return boss;
  } catch (error) {
    await boss.stop({ graceful: false });
    throw storeFailure(error);
  }
}
