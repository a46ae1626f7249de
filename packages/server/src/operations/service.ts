import { setTimeout as sleep } from "node:timers/promises";
import { InputError, quote } from "@credalgraph/core/helpers";
import { type Log, quietLog } from "../log.ts";
import { type Database, promptly } from "../store/database.ts";
import { migrate } from "../store/migrations.ts";
import { openPostgres } from "../store/postgres.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { DEFAULT_PANEL } from "./panels.ts";
import { type PanelsOptions, type Prepared, preparePanels } from "./prepare-panels.ts";
import { saveUndrawn } from "./questions/draw.ts";
import { updateAlarm } from "./reviews/alarms.ts";
import { saveWatch } from "./reviews/watch.ts";

/** How long work in flight may take to finish at the end. Orchestrators commonly kill after 30 s. */
export const DRAIN_MS = 25_000;
/** After that, for the worker to give back the questions that it had to cancel. */
const RETURN_MS = 1500;

export interface ServiceOptions extends PanelsOptions {
  /** A PostgreSQL server to share, or a folder for the embedded store. */
  store: { url: string } | { folder: string };
  log(line: string): void;
}

interface Shared {
  database: Database;
  metrics: Metrics;
  log: Log;
  /** Aborted when the process begins to shut down. */
  closing: AbortController;
  /** Gives the work back, and keeps the store open for it. */
  finishBeforeClosing(work: Promise<void>): Promise<void>;
}

/** What the routes and the worker of one process share. */
export interface Service extends Shared {
  panels: ReadonlyMap<string, PanelService>;
  /** Takes no more work, lets that in flight end, and then closes the store. */
  close(): Promise<void>;
}

/** The service as one panel sees it. Its jobs, keys and reviews are apart from any other's. */
export interface PanelService extends Shared, Prepared {}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { store } = options;
  const metrics = createMetrics();
  const prepared = preparePanels({ ...options, metrics });
  const log = quietLog(options.log);
  const database =
    "url" in store
      ? openPostgres(store.url, log)
      : await (await import("../store/embedded.ts")).openEmbedded(store.folder, log);
  try {
    await migrate(database);
    for (const { panelId, stored } of prepared)
      await database.query`insert into credalgraph.panels
        values (${panelId}, ${stored.settings}, ${stored.candidates}) on conflict do nothing`;
  } catch (error) {
    await database.close();
    throw error;
  }

  const closing = new AbortController();
  const unfinished = new Set<Promise<void>>();
  function finishBeforeClosing(work: Promise<void>) {
    unfinished.add(work);
    return work.finally(() => unfinished.delete(work));
  }
  const shared = { database, log, metrics, closing, finishBeforeClosing };
  const panels = prepared.map((each) => ({ ...shared, ...each }));
  await Promise.all(panels.map(updateAlarm));

  async function drain() {
    // Work that ends may leave more behind, such as an audit.
    while (unfinished.size > 0) await Promise.allSettled(unfinished);
  }
  async function close() {
    closing.abort();
    for (const panel of panels) panel.wakeWorker();
    await Promise.race([drain(), sleep(DRAIN_MS + RETURN_MS, undefined, { ref: false })]);
    const saving = Promise.all(panels.flatMap((each) => [saveWatch(each), saveUndrawn(each)]));
    await promptly(saving).catch((error) => log("Could not update the alarms", error));
    await database.close();
  }
  return { ...shared, panels: new Map(panels.map((each) => [each.name, each])), close };
}

export function findPanel({ panels }: Service, name = DEFAULT_PANEL): PanelService {
  const found = panels.get(name);
  if (found) return found;
  const names = [...panels.keys()].map(quote).join(", ");
  const message = `There is no panel ${quote(name)}. Name one of ${names}, in /v1/panels/NAME or as \`model\`.`;
  throw new InputError("not-found", message);
}
