import { checkFit, warn } from "@credalgraph/agents/offline";
import type { ReplayOptions, Verdict } from "@credalgraph/core";
import { defined, located, quote } from "@credalgraph/core/helpers";
import {
  checkCosts,
  costsUnder,
  replayPoll,
  resolveGate,
  voidedCertificate,
} from "@credalgraph/core/internal";
import { filterGates, type PanelChoice } from "./gates.ts";
import { mapRun } from "./read-run.ts";
import type { RunRow } from "./run-row.ts";

export interface Replayed {
  row: RunRow;
  verdict: Verdict;
}

/**
 * Decides each row of a run again, with no model call. The gate, quorum, profile and costs are those that
 * the row recorded, except where `overrides` gives others.
 *
 * @example
 * for await (const { row, verdict } of replay("run.jsonl", { gate: { minLower: 0.8 } })) {
 *   console.log(row.id, verdict.status);
 * }
 */
export function replay(
  path: string,
  options: ReplayOptions & PanelChoice = {},
): AsyncIterable<Replayed> {
  const { panel, ...overrides } = options;
  // A faulty gate or table of costs is no fault of the first row.
  resolveGate(overrides.gate);
  checkCosts(overrides.costs);
  const warned = new Set<string>();
  const decide = (row: RunRow) => {
    const verdict = replayRow(row, overrides, { keepsAlarm: !overrides.profile });
    const profile = overrides.profile ?? row.panel?.profile;
    const costs = costsFor(row, overrides);
    const warning =
      verdict.lapse?.message ?? voidedCertificate({ profile, gate: verdict.gate, costs });
    if (warning && !warned.has(warning)) warn("certificate-void", warning);
    if (warning) warned.add(warning);
    return { row, verdict };
  };
  async function* ofOneGate() {
    const gates = filterGates(panel);
    for await (const some of mapRun(path, (row) => (gates.takes(row) ? [decide(row)] : [])))
      yield* some;
    gates.finish();
  }
  return panel === undefined ? mapRun(path, decide) : ofOneGate();
}

/** An alarm that stood at the time is no part of the gate, so by default it is set aside. */
export function replayRow(row: RunRow, overrides: ReplayOptions = {}, { keepsAlarm = false } = {}) {
  const setsAside = row.framing?.lapse?.cause === "alarm" && !keepsAlarm;
  const poll = setsAside ? { ...row, framing: defined({ ...row.framing, lapse: undefined }) } : row;
  try {
    const verdict = replayPoll(poll, optionsFor(row, overrides));
    // One that was told from the row's other fields was not in the recorded verdict.
    if (row.framing && !row.verdict?.framing) verdict.framing = undefined;
    return verdict;
  } catch (error) {
    throw located(`Row ${quote(row.id)}`, error);
  }
}

export function costsFor({ panel }: RunRow, overrides: ReplayOptions) {
  return costsUnder(overrides, panel?.costs);
}

function optionsFor(row: RunRow, overrides: ReplayOptions): ReplayOptions {
  const { panel } = row;
  if (!panel) return overrides;
  const costs = costsFor(row, overrides);
  // A profile brings its own gate, in place of the recorded one.
  if (overrides.profile) {
    if (overrides.profile.fingerprint) checkFit(panel, overrides.profile);
    return { ...overrides, costs };
  }

  return {
    ...overrides,
    gate: resolveGate(overrides.gate, panel.gate),
    quorum: overrides.quorum ?? panel.quorum,
    profile: panel.profile,
    onLapse: overrides.onLapse ?? panel.onLapse,
    costs,
    // Such a row holds only the samples that were needed.
    adaptive: panel.adaptive ? false : overrides.adaptive,
  };
}
