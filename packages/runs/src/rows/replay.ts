import { fingerprint, warn } from "@credalgraph/agents/offline";
import type { Profile, Verdict } from "@credalgraph/core";
import {
  type AggregateOptions,
  InputError,
  quote,
  replayPoll,
  resolveGate,
  voidedCertificate,
} from "@credalgraph/core/internal";
import { located } from "../files/file-error.ts";
import { mapRun } from "./read-run.ts";
import type { RunRow } from "./run-row.ts";

export interface Replayed {
  row: RunRow;
  verdict: Verdict;
}

/**
 * Decides each row of a run again, with no model call. The gate, quorum and profile are those that
 * the row recorded, except where `overrides` gives others.
 *
 * @example
 * for await (const { row, verdict } of replay("run.jsonl", { gate: { minLower: 0.8 } })) {
 *   console.log(row.id, verdict.status);
 * }
 */
export function replay(path: string, overrides: AggregateOptions = {}): AsyncIterable<Replayed> {
  // A faulty gate is no fault of the first row.
  resolveGate(overrides.gate);
  let isFirst = true;
  return mapRun(path, (row) => {
    const verdict = replayRow(row, overrides);
    const profile = overrides.profile ?? row.panel?.profile;
    const warning = isFirst && voidedCertificate({ profile, gate: verdict.gate });
    if (warning) warn("certificate-void", warning);
    isFirst = false;
    return { row, verdict };
  });
}

export function replayRow(row: RunRow, overrides: AggregateOptions = {}): Verdict {
  try {
    return replayPoll(row, optionsFor(row, overrides));
  } catch (error) {
    throw located(`Row ${quote(row.id)}`, error);
  }
}

function optionsFor(row: RunRow, overrides: AggregateOptions): AggregateOptions {
  const { panel } = row;
  // A profile brings its own gate, in place of the recorded one.
  if (overrides.profile) {
    checkFit(row, overrides.profile);
    return overrides;
  }

  return {
    ...overrides,
    gate: resolveGate(overrides.gate, panel?.gate),
    quorum: overrides.quorum ?? panel?.quorum,
    profile: panel?.profile,
  };
}

function checkFit({ panel }: RunRow, profile: Profile): void {
  if (!panel || !profile.fingerprint) return;
  if (profile.fingerprint === fingerprint(panel, profile.members)) return;
  const cause = "The profile was fitted with other members, models, instructions or method";
  throw new InputError("profile-mismatch", `${cause}. Calibrate on a run of this panel.`);
}
