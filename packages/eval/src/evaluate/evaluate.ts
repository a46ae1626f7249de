import type { Profile, Verdict } from "@credalgraph/core";
import {
  checkCosts,
  InputError,
  isUsable,
  type ReplayOptions,
  resolveGate,
} from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { costsFor, replayRow, rightCandidate } from "@credalgraph/runs/internal";
import { recogniser } from "../calibrate/seen.ts";
import { counted } from "../format.ts";
import { Contradictions } from "../monitor/contradiction.ts";
import { noLabels } from "../no-labels.ts";
import { OwnExamples } from "../own-examples.ts";
import { Caveats } from "./caveats.ts";
import type { Evaluation } from "./evaluation.ts";
import { CostTally } from "./mean-costs.ts";
import { MistakeLog } from "./mistakes.ts";
import { memberPairs } from "./pairs.ts";
import { gatePick, NO_PICK } from "./picks.ts";
import { Spending } from "./spending.ts";
import { SystemPicks } from "./system-picks.ts";
import { scoreSystems } from "./systems.ts";
import { Tolerance } from "./tolerance.ts";

export interface EvaluateOptions extends ReplayOptions {
  /** Counts an answer within this many levels as right. The default is the profile's, or else 0. */
  tolerance?: number | undefined;
}

/**
 * Scores the gate on labelled rows, beside voting, unanimity, averaging, each member and the rows'
 * `baseline`. It calls no model. Rows are decided as `replay` decides them, and those that the
 * profile was fitted on are left out.
 *
 * @example
 * const { systems } = await evaluate(readRun("run.jsonl"), { gate: { minLower: 0.8 } });
 * for (const { name, coverage, error } of systems) console.log(name, coverage, error);
 */
export async function evaluate(
  run: Iterable<RunRow> | AsyncIterable<RunRow>,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { tolerance: given, ...overrides } = options;
  // Faulty options are no fault of the first row.
  resolveGate(overrides.gate);
  checkCosts(overrides.costs);
  const [tolerance, paid] = [new Tolerance(given), new CostTally()];
  const rows = { scored: 0, failed: 0, certified: 0, fitted: 0, unlabelled: 0 };
  const statuses = { accept: 0, abstain: 0, clarify: 0, unavailable: 0 };
  const [board, spending, mistakes] = [new SystemPicks(), new Spending(), new MistakeLog()];
  const own = new OwnExamples();
  const contradictions = new Contradictions();
  let caveats: Caveats | undefined;
  let profile: Profile | undefined;
  let useOf: ReturnType<typeof recogniser> | undefined;

  for await (const row of run) {
    const verdict = replayRow(row, overrides);
    const costs = costsFor(row, overrides);
    if (!caveats) {
      profile = overrides.profile ?? row.panel?.profile;
      useOf = profile && recogniser(profile);
      caveats = new Caveats(verdict.gate, profile, costs);
    }
    spending.add(overrides.adaptive ? { ...row, members: verdict.members, verdict } : row, profile);
    if (own.excludes(row)) continue;
    const use = useOf?.(row);
    if (row.answer === undefined || use === "fitted") {
      rows[row.answer === undefined ? "unlabelled" : "fitted"]++;
      continue;
    }
    rows.scored++;
    rows.failed += Number(row.members.some(({ status }) => status === "failed"));
    rows.certified += Number(use === "certified");
    statuses[verdict.status]++;
    const at = {
      row,
      right: rightCandidate(row, row.answer),
      tolerance: tolerance.on(row, profile),
    };
    board.add(at, hasQuorum(row, verdict, overrides) ? gatePick(at, verdict) : NO_PICK);
    mistakes.add(at, verdict);
    paid.add(at, verdict, costs);
    caveats.add(row, verdict.gate);
    // The rows that chose the threshold would flatter it.
    if (use !== "certified") contradictions.add(row, verdict);
  }
  const leftOut = own.warnings(rows.scored + rows.fitted);
  if (!caveats || rows.scored === 0) throw rows.fitted > 0 ? allFitted(rows.fitted) : noLabels();

  const systems = board.systems();
  const noticed = caveats.read();
  return {
    rows,
    statuses,
    ...noticed,
    warnings: [
      ...contradictions.warnings(),
      ...leftOut,
      ...noticed.warnings,
      ...tolerance.warnings(noticed.certificate),
    ],
    systems: scoreSystems(systems),
    ...paid.read(),
    ...tolerance.read(),
    ...spending.read(board.contributions(), profile),
    pairs: memberPairs(systems),
    labels: mistakes.labels(),
    mistakes: mistakes.worst,
  };
}

/** Without one, no limits would let the gate answer. Its rule on MMI comes first and can hide that. */
function hasQuorum(row: RunRow, verdict: Verdict, overrides: ReplayOptions): boolean {
  if (verdict.status !== "abstain" || row.members.every(isUsable)) {
    return verdict.status !== "unavailable";
  }
  const gate = { ...overrides.gate, maxMmi: 1 };
  return replayRow(row, { ...overrides, gate }).status !== "unavailable";
}

function allFitted(count: number): InputError {
  const cause = `The profile was fitted on every labelled row of this run (${counted(count, "row")}), so none is left to judge it by`;
  const fix = "Evaluate other rows, or calibrate with --max-error, which holds most rows out.";
  return new InputError("nothing-to-evaluate", `${cause}. ${fix}`);
}
