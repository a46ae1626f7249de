import { setTimeout as sleep } from "node:timers/promises";
import { createPanel, type Panel, type PanelOptions } from "@credalgraph/agents";
import { InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import { located } from "@credalgraph/runs/internal";
import type { PgBoss } from "pg-boss";
import { type Log, quietLog } from "../log.ts";
import { type Database, promptly, query } from "../store/database.ts";
import { migrate } from "../store/migrations.ts";
import { openPostgres } from "../store/postgres.ts";
import { openQueue } from "../store/queue.ts";
import type { Job } from "./jobs/schemas.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { DEFAULT_PANEL, registerPanel } from "./panels.ts";
import { auditable } from "./questions/audit.ts";
import { type KnownAlarm, updateAlarm } from "./reviews/alarms.ts";
import { saveWatch } from "./reviews/watch.ts";

/** How long work in flight may take to finish at the end. Orchestrators commonly kill after 30 s. */
export const DRAIN_MS = 25_000;

export interface ServiceOptions {
  /** The default panel. */
  panel?: PanelOptions | undefined;
  /** Further panels, by name. Each may have an `audit` of its own. */
  panels?: Record<string, PanelOptions & { audit?: number | undefined }> | undefined;
  /** A PostgreSQL server to share, or a folder for the embedded store. */
  store: { url: string } | { folder: string };
  /** The share of all verdicts that is drawn at random for review. */
  audit: number;
  /** Lets a request replace a panel's instructions, and the descriptions of its candidates. */
  allowInstructions?: boolean | undefined;
  log(line: string): void;
}

interface Shared {
  database: Database;
  queue: PgBoss;
  metrics: Metrics;
  log: Log;
  /** Aborted when the process begins to shut down. */
  closing: AbortController;
  /** Those whose further members are being asked. */
  audits: Set<Promise<void>>;
}

/** What the routes and the worker of one process share. */
export interface Service extends Shared {
  panels: ReadonlyMap<string, PanelService>;
}

/** The service as one panel sees it. Its jobs, keys and reviews are apart from any other's. */
export interface PanelService extends Shared {
  name: string;
  panel: Panel;
  /** Where its settings are stored. It is no identity: see `isSamePanel`. */
  panelId: string;
  panelOptions: PanelOptions;
  auditShare: number;
  /** While it stands, the panel's certificate has lapsed. */
  alarm: KnownAlarm;
  allowsInstructions: boolean;
  /** The running jobs that were just counted: see `pollJob`. */
  recentJobs: Map<string, Job>;
  /** Tells this process's worker, if it has one, that there are new questions. */
  wakeWorker(): void;
}

export async function openService(options: ServiceOptions): Promise<Service> {
  const { store } = options;
  const created = createPanels(options);
  const names = created.map(({ name }) => name);
  const log = quietLog(options.log);
  const database =
    "url" in store
      ? openPostgres(store.url, log)
      : await (await import("../store/embedded.ts")).openEmbedded(store.folder, log);
  try {
    await migrate(database);
    const ids = await Promise.all(
      created.map(({ panel, panelOptions }) =>
        registerPanel(database, panel.settings, panelOptions.candidates),
      ),
    );
    const queue = await openQueue(database, names, log);
    const metrics = createMetrics(database, names);
    const [closing, audits] = [new AbortController(), new Set<Promise<void>>()];
    const shared = { database, queue, metrics, log, closing, audits };
    const panels = created.map((each, i) => ({
      ...shared,
      ...each,
      panelId: ids[i]!,
      allowsInstructions: options.allowInstructions ?? false,
      recentJobs: new Map(),
      wakeWorker() {},
    }));
    await Promise.all(panels.map(updateAlarm));
    return { ...shared, panels: new Map(panels.map((each) => [each.name, each])) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

function createPanels({ panel, panels = {}, audit }: ServiceOptions) {
  const create = (name: string, panelOptions: PanelOptions, auditShare = audit) => {
    const alarm = { stands: false, checkedAt: 0 };
    const lapse = () => (alarm.stands ? ({ cause: "alarm" } as const) : undefined);
    const created = createPanel(auditable(panelOptions)).withLapse(lapse);
    return { name, panel: created, panelOptions, auditShare, alarm };
  };
  const named = Object.entries(panels).map(([name, { audit, ...panelOptions }]) => {
    try {
      checkName(name);
      return create(name, { ...panelOptions, name }, audit);
    } catch (error) {
      throw located(`Panel ${quote(name)}`, error);
    }
  });
  return panel ? [create(DEFAULT_PANEL, panel), ...named] : named;
}

/** A name stands in paths, queues and labels. */
function checkName(name: string): void {
  if (name === DEFAULT_PANEL) {
    throw invalidOptions("That is the name of the panel at the top of the config. Choose another.");
  }
  if (!/^[\w-]{1,64}$/.test(name)) {
    throw invalidOptions("Name it with up to 64 ASCII letters, digits, hyphens and underscores.");
  }
}

export function findPanel({ panels }: Service, name = DEFAULT_PANEL): PanelService {
  const found = panels.get(name);
  if (found) return found;
  const names = [...panels.keys()].map(quote).join(", ");
  const message = `There is no panel ${quote(name)}. Name one of ${names}, in /v1/panels/NAME or as \`model\`.`;
  throw new InputError("not-found", message);
}

export async function checkHealth({ database }: Service): Promise<void> {
  await promptly(query(database, "select 1"));
}

/** Lets the worker finish its questions and `otherWork` end, and then closes the store. */
export async function closeService(service: Service, otherWork?: Promise<unknown>): Promise<void> {
  const deadline = sleep(DRAIN_MS, undefined, { ref: false });
  service.closing.abort();
  await Promise.all([service.queue.stop({ timeout: DRAIN_MS }), otherWork]);
  await Promise.race([Promise.all(service.audits), deadline]);
  const saving = Promise.all([...service.panels.values()].map(saveWatch));
  await promptly(saving).catch((error) => service.log("Could not update the alarms", error));
  await service.database.close();
}
