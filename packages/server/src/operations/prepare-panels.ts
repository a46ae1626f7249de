import { hash } from "node:crypto";
import { createPanel, type PanelOptions } from "@credalgraph/agents";
import { invalidOptions, quote, within } from "@credalgraph/core/helpers";
import type { Job } from "./jobs/schemas.ts";
import type { Metrics } from "./metrics.ts";
import { DEFAULT_PANEL } from "./panels.ts";
import { auditable } from "./questions/audit.ts";
import { certificateOf } from "./reviews/audit.ts";
import { startWatch } from "./reviews/watch.ts";

export interface PanelsOptions {
  /** The default panel. */
  panel?: PanelOptions | undefined;
  /** Further panels, by name. Each may have an `audit` of its own. */
  panels?: Record<string, PanelOptions & { audit?: number | undefined }> | undefined;
  /** The share of all verdicts that is drawn at random for review. */
  audit: number;
  /** Lets a request replace a panel's instructions, and the descriptions of its candidates. */
  allowInstructions?: boolean | undefined;
}

export type Prepared = ReturnType<typeof preparePanel>;

/** Before the store is opened, so that a fault in the config is told at once. */
export function preparePanels(options: PanelsOptions & { metrics: Metrics }): Prepared[] {
  const named = Object.entries(options.panels ?? {}).map(([name, own]) => {
    const { audit = options.audit, ...panelOptions } = own;
    return within(`Panel ${quote(name)}`, () => {
      checkName(name);
      return preparePanel(name, { ...panelOptions, name }, { ...options, audit });
    });
  });
  return options.panel ? [preparePanel(DEFAULT_PANEL, options.panel, options), ...named] : named;
}

function preparePanel(
  name: string,
  panelOptions: PanelOptions,
  options: PanelsOptions & { metrics: Metrics },
) {
  const { profile, candidates = null } = panelOptions;
  const alarm = { stands: false, checkedAt: 0, checking: undefined as Promise<void> | undefined };
  const lapse = () => (alarm.stands ? ({ cause: "alarm" } as const) : undefined);
  const metered = auditable(panelOptions, (usage) => options.metrics.countTokens(name, usage));
  const panel = createPanel(metered).withLapse(lapse);
  const stored = {
    settings: JSON.stringify(panel.settings),
    candidates: JSON.stringify(candidates),
  };
  return {
    name,
    panel,
    panelOptions,
    stored,
    /** The key to what is `stored`. It is no identity: see `isSamePanel`. */
    panelId: hash("sha256", `${stored.settings}\n${stored.candidates}`),
    auditShare: options.audit,
    allowsInstructions: options.allowInstructions ?? false,
    certificate: certificateOf(panel.settings),
    /** What this process last knew of the alarm on the error. While it stands, the certificate has lapsed. */
    alarm,
    /** A panel without a profile has nothing to be held to. */
    watch: profile && startWatch(profile, panel.settings),
    /** The groups that `saveUndrawn` has yet to store. */
    undrawn: new Set<string>(),
    /** The running jobs that were just counted: see `pollJob`. */
    recentJobs: new Map<string, Job>(),
    /** By member, so that the questions which wait for one share a probe. */
    probes: new Map<string, Promise<boolean>>(),
    /** Tells this process's worker, if it has one, that there are new questions. */
    wakeWorker() {},
  };
}

/** A name stands in paths and in metrics' labels. */
function checkName(name: string): void {
  if (name === DEFAULT_PANEL) {
    throw invalidOptions("That is the name of the panel at the top of the config. Choose another.");
  }
  if (!/^[\w-]{1,64}$/.test(name)) {
    throw invalidOptions("Name it with up to 64 ASCII letters, digits, hyphens and underscores.");
  }
}
