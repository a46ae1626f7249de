import type { ReplayOptions } from "@credalgraph/core";
import { cached, InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import { checkCosts, resolveGate } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { gateName, parseRows, type Rows } from "@credalgraph/runs/internal";
import { type Selection, selectRows } from "../select-rows.ts";
import type { Evaluation } from "./evaluation.ts";
import { type GateTally, startTally } from "./gate-tally.ts";
import { type GroupScores, scoreGroups } from "./group-scores.ts";
import type { RowNote } from "./row-notes.ts";

export interface EvaluateOptions extends ReplayOptions, Selection {
  /** Counts an answer within this many levels as right. The default is the profile's, or else 0. */
  tolerance?: number | undefined;
}

/**
 * Scores the gate on labelled rows, beside voting, unanimity, averaging, each member and the rows'
 * `baseline`. It calls no model. Rows are decided as `replay` decides them, and those that the
 * profile was fitted on are left out. With no labels it measures coverage, agreement and cost.
 *
 * @example
 * const { systems } = await evaluate(readRun("run.jsonl"), { gate: { minLower: 0.8 } });
 * for (const { name, coverage, error } of systems) console.log(name, coverage, error);
 */
export async function evaluate(run: Rows, options: EvaluateOptions = {}): Promise<Evaluation> {
  const { gates } = await tallyRun(run, options, false);
  return gates[0]!.evaluation;
}

/** A run's gates, in the order of their first rows. */
export interface GateEvaluations {
  gates: { name: string; evaluation: Evaluation }[];
  /** Over all the gates, if the rows have groups. */
  groups?: GroupScores | undefined;
}

/** Scores each gate of a run by itself, and the groups that pass through them. */
export function evaluateGates(run: Rows, options: EvaluateOptions = {}): Promise<GateEvaluations> {
  return tallyRun(run, options, true);
}

async function tallyRun(run: Rows, options: EvaluateOptions, takesSeveralGates: boolean) {
  const { tolerance, panel, groupBy, ...overrides } = options;
  // Faulty options are no fault of the first row.
  resolveGate(overrides.gate);
  checkCosts(overrides.costs);
  if (tolerance !== undefined && !(Number.isFinite(tolerance) && tolerance >= 0)) {
    throw invalidOptions(
      `The tolerance is ${quote(tolerance)}. Give a number of levels, 0 or more.`,
    );
  }
  const profileOf = (row: RunRow) => options.profile ?? row.panel?.profile;
  const tallies = new Map<string, GateTally>();
  const notes: RowNote[] = [];
  for await (const row of selectRows(parseRows(run), options, { profileOf, takesSeveralGates })) {
    const name = takesSeveralGates ? gateName(row) : "";
    notes.push(cached(tallies, name, () => startTally(row, overrides, tolerance)).add(row));
  }
  if (tallies.size === 0)
    throw new InputError("nothing-to-evaluate", "The run has no rows. Run `batch`.");
  const gates = [...tallies].map(([name, tally]) => ({ name, evaluation: tally.read() }));
  return { gates, groups: takesSeveralGates ? scoreGroups(notes) : undefined };
}
