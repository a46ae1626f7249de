import { createPanel, type Panel, type PanelOptions } from "@credalgraph/agents";
import { identityOf } from "@credalgraph/agents/offline";
import type { PgBoss } from "pg-boss";
import { digest } from "../digest.ts";
import { type Log, quietLog } from "../log.ts";
import { type Database, query } from "../store/database.ts";
import { migrate } from "../store/migrations.ts";
import { openPostgres } from "../store/postgres.ts";
import { openQueue } from "../store/queue.ts";
import { createMetrics, type Metrics } from "./metrics.ts";

/** How long work in flight may take to finish at the end. Orchestrators commonly kill after 30 s. */
export const DRAIN_MS = 25_000;

export interface ServiceOptions {
  panel: PanelOptions;
  /** A PostgreSQL server to share, or a folder for the embedded store. */
  store: { url: string } | { folder: string };
  /** The share of all verdicts that is drawn at random for review. */
  audit: number;
  log(line: string): void;
}

/** What the routes and the worker of one process share. */
export interface Service {
  panel: Panel;
  /** Stands for the panel's settings, which are stored once and not with every verdict. */
  panelId: string;
  panelOptions: PanelOptions;
  auditShare: number;
  database: Database;
  queue: PgBoss;
  metrics: Metrics;
  log: Log;
  /** Tells this process's worker, if it has one, that there are new questions. */
  wakeWorker(): void;
}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { store, panel: panelOptions, audit: auditShare } = options;
  const panel = createPanel(panelOptions);
  const settings = JSON.stringify(identityOf(panel.settings));
  const panelId = digest(settings);
  const log = quietLog(options.log);
  const database =
    "url" in store
      ? openPostgres(store.url, log)
      : await (await import("../store/embedded.ts")).openEmbedded(store.folder, log);
  try {
    await migrate(database);
    const register = "insert into credalgraph.panels values ($1, $2) on conflict do nothing";
    await query(database, register, panelId, settings);
    const queue = await openQueue(database, log);
    const metrics = createMetrics(database);
    return {
      panel,
      panelId,
      panelOptions,
      auditShare,
      database,
      queue,
      metrics,
      log,
      wakeWorker() {},
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function checkHealth({ database }: Service): Promise<void> {
  await query(database, "select 1");
}

/** Lets the worker finish its questions and `otherWork` end, and then closes the store. */
export async function closeService(service: Service, otherWork?: Promise<void>): Promise<void> {
  await Promise.all([service.queue.stop({ timeout: DRAIN_MS }), otherWork]);
  await service.database.close();
}
