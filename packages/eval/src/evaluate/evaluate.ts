import { isDeepStrictEqual } from "node:util";
import type { Profile, ReplayOptions, Verdict } from "@credalgraph/core";
import { InputError, invalidOptions, pick, quote } from "@credalgraph/core/helpers";
import { checkCosts, hasParts, isUsable, resolveGate } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import type { Rows } from "@credalgraph/runs/internal";
import { costsFor, gateName, parseRows, replayRow } from "@credalgraph/runs/internal";
import { recogniser, type Use } from "../calibrate/seen.ts";
import { describeSkips, Skips } from "../calibrate/skips.ts";
import { counted } from "../format.ts";
import { checkHasLevels } from "../levels.ts";
import { OwnExamples } from "../own-examples.ts";
import { isWrongUnder } from "../risks/risk.ts";
import { countOverall } from "../risks/tally.ts";
import { checkSameUnit, outcomeOf } from "../risks/truth.ts";
import { type Selection, selectRows } from "../select-rows.ts";
import { AgreementTally, unscored } from "./agreement.ts";
import { casesOf } from "./cases.ts";
import { Caveats } from "./caveats.ts";
import { Contradictions } from "./contradiction.ts";
import type { Evaluation } from "./evaluation.ts";
import { FilterBoard } from "./filter-board.ts";
import { type GroupScores, type Passage, scoreGroups } from "./group-scores.ts";
import { CostTally } from "./mean-costs.ts";
import { MistakeLog } from "./mistakes.ts";
import { memberPairs } from "./pairs.ts";
import { RowCounts } from "./row-counts.ts";
import { Scoreboard } from "./scoreboard.ts";
import { Spending } from "./spending.ts";
import { Stops } from "./stops.ts";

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
  const gate = startEvaluation(options);
  for await (const row of rowsOf(run, options)) gate.add(row);
  return gate.read();
}

/** A run's gates, in the order of their first rows. */
export interface GateEvaluations {
  gates: { name: string; evaluation: Evaluation }[];
  /** Over all the gates, if the rows have groups. */
  groups?: GroupScores | undefined;
}

/** Scores each gate of a run by itself, and the groups that pass through them. */
export async function evaluateGates(
  run: Rows,
  options: EvaluateOptions = {},
): Promise<GateEvaluations> {
  const gates = new Map<string, ReturnType<typeof startEvaluation>>();
  const passages: Passage[] = [];
  for await (const row of rowsOf(run, options, true)) {
    const name = gateName(row);
    if (!gates.has(name)) gates.set(name, startEvaluation(options));
    passages.push(gates.get(name)!.add(row));
  }
  if (gates.size === 0) throw noRows();
  return {
    gates: [...gates].map(([name, gate]) => ({ name, evaluation: gate.read() })),
    groups: scoreGroups(passages),
  };
}

function rowsOf(run: Rows, options: EvaluateOptions, takesSeveralGates = false) {
  const profileOf = (row: RunRow) => options.profile ?? row.panel?.profile;
  return selectRows(parseRows(run), options, { profileOf, takesSeveralGates });
}

/** Takes one gate's rows in turn. */
function startEvaluation({ tolerance: given, panel, groupBy, ...overrides }: EvaluateOptions) {
  // Faulty options are no fault of the first row.
  resolveGate(overrides.gate);
  checkCosts(overrides.costs);
  if (given !== undefined && !(Number.isFinite(given) && given >= 0)) {
    throw invalidOptions(`The tolerance is ${quote(given)}. Give a number of levels, 0 or more.`);
  }
  const paid = new CostTally();
  const [spending, mistakes] = [new Spending(), new MistakeLog()];
  const own = new OwnExamples();
  const contradictions = new Contradictions();
  const skips = new Skips(({ id }) => id);
  const passages: Passage[] = [];
  let first: RunRow | undefined;
  let context: ReturnType<typeof contextOf> | undefined;

  function add(row: RunRow): Passage {
    first ??= row;
    checkSameUnit(first, row);
    const verdict = replayRow(row, overrides);
    const costs = costsFor(row, overrides);
    context ??= contextOf(verdict, overrides.profile ?? row.panel?.profile, costs, given);
    const drawn = overrides.adaptive ? { ...row, members: verdict.members, verdict } : row;
    spending.add(drawn, verdict, context.profile);
    const use = context.useOf?.(row);
    if (!own.excludes(row)) score(row, verdict, use);
    const isChecked = row.answer !== undefined && use !== "fitted";
    const outcome = isChecked && outcomeOf(row, verdict);
    const isWrong = outcome ? isWrongUnder(context.risk, [outcome]) : undefined;
    const isAccepted = verdict.status === "accept";
    passages.push({
      group: row.group,
      gate: gateName(row),
      time: row.time,
      isAccepted,
      isChecked,
      isWrong,
    });
    return passages.at(-1)!;
  }

  function score(row: RunRow, verdict: Verdict, use: Use | undefined): void {
    const { profile, tolerance, labelled, unlabelled, agreeing, stops, board } = context!;
    skips.add(row);
    contradictions.add(row, verdict, use);
    (row.answer === undefined ? unlabelled : labelled).add(row, verdict, use);
    if (use === "fitted") return;
    stops?.add(verdict);
    if (tolerance) checkHasLevels(row, "invalid-options");
    const needsAgreement = labelled.rows.judged === 0 || profile?.cascade?.reference;
    if (needsAgreement) agreeing.add(row, verdict, tolerance);
    if (row.answer === undefined) return;
    const cases = casesOf(row, verdict, tolerance).filter((at) => at.row.answer !== undefined);
    board.add(cases, verdict, hasQuorum(row, verdict, overrides), row);
    for (const at of cases) mistakes.add(at, at.verdict);
    if (!hasParts(row)) paid.add(cases[0]!, verdict, costsFor(row, overrides));
  }

  function read(): Evaluation {
    if (!context) throw noRows();
    const { profile, tolerance, labelled, unlabelled, agreeing, stops, board } = context;
    const hasLabels = labelled.size > 0;
    const { rows, size, statuses, caveats } = hasLabels ? labelled : unlabelled;
    const leftOut = own.warnings(size);
    const { judged, ...counts } = rows;
    if (judged === 0) throw allFitted(rows.fitted);

    const systems = hasLabels ? board.systems() : [];
    const agreement = !hasLabels || profile?.cascade?.reference ? agreeing.read() : undefined;
    const skipped = skips.list();
    const groups = scoreGroups(passages);
    const noticed = caveats.read();
    const scores = hasLabels ? board.read() : { systems: unscored(agreement!) };
    // Scores are no probabilities, so they have no calibration to measure.
    if (profile?.uncalibrated) Object.assign(scores.systems[0]!, { ece: null, reliability: [] });
    return {
      rows: {
        scored: hasLabels ? judged : 0,
        ...counts,
        unlabelled: hasLabels ? unlabelled.size - skipped.length : judged,
        ...(skipped.length > 0 && { skipped: skipped.length }),
      },
      statuses,
      ...noticed,
      ...(noticed.certificate && { limits: contradictions.limits() }),
      ...(profile && pick(profile, ["answerGates", "uncalibrated"])),
      warnings: [
        ...describeSkips(skipped, "They are not scored, so the true error may be higher."),
        ...contradictions.warnings(),
        ...leftOut,
        ...noticed.warnings,
        ...board.warnings(),
      ],
      ...scores,
      ...paid.read(),
      ...(tolerance > 0 && { tolerance }),
      ...spending.read(board.contributions(), profile),
      pairs: memberPairs(systems),
      labels: mistakes.labels(),
      mistakes: mistakes.worst,
      ...(agreement && { agreement }),
      ...(stops && { cascade: stops.score }),
      ...(groups && { groups }),
    };
  }

  return { add, read };
}

/** The tallies that depend on what the run's first row was decided with. */
function contextOf(
  first: Verdict,
  profile: Profile | undefined,
  costs: EvaluateOptions["costs"],
  tolerance = profile?.certificate?.tolerance ?? profile?.tolerance ?? 0,
) {
  const counts = () => new RowCounts(new Caveats(first, { profile, costs, tolerance }));
  const { filter } = kindOf(first);
  return {
    board: filter ? new FilterBoard(filter) : new Scoreboard(),
    profile,
    tolerance,
    risk: countOverall(tolerance, filter?.scope).risk,
    useOf: profile && recogniser(profile),
    labelled: counts(),
    unlabelled: counts(),
    agreeing: new AgreementTally(profile),
    stops: profile?.cascade
      ? new Stops(profile, !costs && isDeepStrictEqual(first.gate, profile.gate))
      : undefined,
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

function noRows(): InputError {
  return new InputError("nothing-to-evaluate", "The run has no rows. Run `batch`.");
}

function allFitted(count: number): InputError {
  const cause = `The profile was fitted on every labelled row of this run (${counted(count, "row")}), so none is left to judge it by`;
  const fix = "Evaluate other rows, or calibrate with --max-error, which holds most rows out.";
  return new InputError("nothing-to-evaluate", `${cause}. ${fix}`);
}
