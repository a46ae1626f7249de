import type { ReplayOptions, Verdict } from "@credalgraph/core";
import { InputError, pick } from "@credalgraph/core/helpers";
import { hasParts, isUsable } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { costsFor, LabelMatches, replayRow } from "@credalgraph/runs/internal";
import { recogniser } from "../calibrate/seen.ts";
import { describeSkips, findSkips } from "../calibrate/skips.ts";
import { counted } from "../format.ts";
import { OwnExamples } from "../own-examples.ts";
import { countOverall } from "../risks/tally.ts";
import { checkHasLevels, checkSameUnit } from "../risks/truth.ts";
import { tallyAgreement, unscored } from "./agreement.ts";
import { casesOf } from "./cases.ts";
import { findCaveats } from "./caveats.ts";
import { Contradictions } from "./contradiction.ts";
import { scoreDocuments } from "./document-scores.ts";
import type { Evaluation } from "./evaluation.ts";
import { scoreGroups } from "./group-scores.ts";
import { scoreKept } from "./kept-scores.ts";
import { CostTally } from "./mean-costs.ts";
import { MistakeLog } from "./mistakes.ts";
import { countStatuses, noteRow, type RowNote } from "./row-notes.ts";
import { Scoreboard } from "./scoreboard.ts";
import { tallySpending } from "./spending.ts";
import { scoreCascade } from "./stops.ts";
import { scoreSystems } from "./systems.ts";

export type GateTally = ReturnType<typeof startTally>;

/** Takes one gate's rows in turn. What its first row was decided with stands for them all. */
export function startTally(first: RunRow, overrides: ReplayOptions, givenTolerance?: number) {
  const profile = overrides.profile ?? first.panel?.profile;
  const tolerance = givenTolerance ?? profile?.certificate?.tolerance ?? profile?.tolerance ?? 0;
  const { gate } = replayRow(first, overrides);
  const settings = { gate, profile, tolerance, costs: costsFor(first, overrides) };
  const { filter } = kindOf(first);
  const { risk } = countOverall(tolerance, filter?.scope);
  const useOf = profile && recogniser(profile);
  const hasReference = Boolean(profile?.cascade?.reference);

  const own = new OwnExamples();
  const skips = findSkips(({ id }) => id);
  const labelMatches = new LabelMatches();
  const spending = tallySpending(profile);
  const contradictions = new Contradictions();
  const agreeing = tallyAgreement(profile);
  const board = new Scoreboard();
  const mistakes = new MistakeLog();
  const paid = new CostTally();
  const notes: RowNote[] = [];
  /** All but those of the members' own examples. */
  const counting: RowNote[] = [];

  function add(row: RunRow): RowNote {
    checkSameUnit(first, row);
    const verdict = replayRow(row, overrides);
    spending.add(overrides.adaptive ? { ...row, members: verdict.members, verdict } : row, verdict);
    const note = noteRow(row, verdict, useOf?.(row), gate, risk);
    notes.push(note);
    if (own.excludes(row)) return note;
    counting.push(note);
    skips.add(row);
    contradictions.add(row, verdict, note.use);
    if (note.use !== "fitted") score(row, verdict);
    return note;
  }

  function score(row: RunRow, verdict: Verdict): void {
    if (tolerance) checkHasLevels(row, "invalid-options");
    const mayHaveNoLabels = row.answer === undefined && board.picks.size === 0;
    if (mayHaveNoLabels || hasReference) agreeing.add(row, verdict, tolerance);
    if (row.answer === undefined) return;
    labelMatches.add(row, row.answer);
    const cases = casesOf(row, verdict, tolerance).filter((at) => at.row.answer !== undefined);
    board.add(row, verdict, cases, hasQuorum(row, verdict, overrides));
    for (const at of cases) mistakes.add(at);
    if (!hasParts(row)) paid.add(cases[0]!, verdict, costsFor(row, overrides));
  }

  function scoreLabelled() {
    const systems = board.picks.systems();
    if (filter) return scoreKept(systems, board.documents, filter);
    const hasFields = board.documents.some(({ items }) => items.length > 0);
    return hasFields ? scoreDocuments(systems, board.documents) : scoreSystems(systems);
  }

  function read(): Evaluation {
    const labelled = counting.filter(({ isLabelled }) => isLabelled);
    const hasLabels = labelled.length > 0;
    const eligible = hasLabels ? labelled : counting;
    const leftOut = own.warnings(eligible.length);
    const isNew = ({ use }: RowNote) => use !== "fitted";
    const judged = eligible.filter(isNew);
    const fitted = eligible.length - judged.length;
    if (judged.length === 0) {
      const message = `The profile was fitted on every labelled row of this run (${counted(fitted, "row")}), so none is left to judge it by. Evaluate other rows, or calibrate with --max-error, which holds most rows out.`;
      throw new InputError("nothing-to-evaluate", message);
    }

    const agreement = !hasLabels || hasReference ? agreeing.read() : undefined;
    const scores = hasLabels ? scoreLabelled() : { systems: unscored(agreement!), pairs: [] };
    // Scores are no probabilities, so they have no calibration to measure.
    if (profile?.uncalibrated) Object.assign(scores.systems[0]!, { ece: null, reliability: [] });
    const skipped = skips.list();
    const partlyLabelled = filter
      ? 0
      : board.documents.filter((each) => each.isPartlyLabelled).length;
    const caveats = findCaveats(judged, settings);
    const { limits, warnings: contradicted } = contradictions.read();
    const cascade = scoreCascade(counting.filter(isNew), settings);
    const groups = scoreGroups(notes);
    return {
      rows: {
        scored: hasLabels ? judged.length : 0,
        failed: judged.filter(({ hasFailure }) => hasFailure).length,
        certified: judged.filter(({ use }) => use === "certified").length,
        fitted,
        unlabelled: hasLabels ? counting.length - labelled.length - skipped.length : judged.length,
        ...(skipped.length > 0 && { skipped: skipped.length }),
      },
      statuses: countStatuses(judged),
      gate,
      ...caveats,
      ...(caveats.certificate && { limits }),
      ...(profile && pick(profile, ["answerGates", "uncalibrated"])),
      warnings: [
        ...describeSkips(skipped, "They are not scored, so the true error may be higher."),
        ...contradicted,
        ...leftOut,
        labelMatches.warning(),
        ...caveats.warnings,
        partlyLabelled > 0 &&
          `Some fields of ${counted(partlyLabelled, "document")} have no right answer and are not judged, so the error may be too low.`,
      ].filter((warning) => typeof warning === "string"),
      ...scores,
      ...paid.read(),
      ...(tolerance > 0 && { tolerance }),
      ...spending.read(board.picks.contributions()),
      labels: mistakes.labels(),
      mistakes: mistakes.worst,
      ...(agreement && { agreement }),
      ...(cascade && { cascade }),
      ...(groups && { groups }),
    };
  }

  return { add, read };
}

/** Without one, no limits would let the gate answer. Its rule on MMI comes first and can hide that. */
function hasQuorum(row: RunRow, verdict: Verdict, overrides: ReplayOptions): boolean {
  if (verdict.status !== "abstain" || row.members.every(isUsable)) {
    return verdict.status !== "unavailable";
  }
  const gate = { ...overrides.gate, maxMmi: 1 };
  return replayRow(row, { ...overrides, gate }).status !== "unavailable";
}
