import { exceeds, printable, quote, sum } from "@credalgraph/core/helpers";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { counted, exactPercent, money, percent, points, whole } from "../format.ts";
import { agreementSentence } from "./agreement.ts";
import { meanAsked } from "./cascade.ts";
import { documentsHeadline } from "./documents.ts";
import { groupSentences } from "./groups.ts";
import { keptHeadline } from "./kept.ts";
import { cheapestSentence } from "./mean-costs.ts";
import { promiseOf } from "./sentences.ts";

/** A bootstrap of a few rows is too sure. A sign test needs this many errors on one side alone. */
const FEWEST_ERRORS_APART = 6;

type Sentence = string | false | undefined;

/** What a reader needs in order to decide, a topic to a paragraph. The terminal and the page both open with it. */
export function headline(evaluation: Evaluation): string[] {
  return [outcome, comparison, bill, promise, weakness]
    .map((topic) => topic(evaluation).filter(Boolean).join(" "))
    .filter(Boolean);
}

function outcome(evaluation: Evaluation): Sentence[] {
  const { rows, statuses, systems, tolerance, agreement, kept, documents, groups } = evaluation;
  const { answered, coverage, error } = systems[0]!;
  const wrong = error === null ? "" : `, and ${percent(error)} of those were wrong`;
  const held = [
    [statuses.abstain, "abstained"],
    [statuses.clarify, "needed clarifying"],
    [statuses.unavailable, "unavailable"],
  ] as const;
  const rest = held.flatMap(([count, word]) => (count > 0 ? `${whole(count)} ${word}` : []));
  return [
    kept
      ? keptHeadline(kept[0]!, rows.scored)
      : (documents ?? agreement?.unit)
        ? documentsHeadline(evaluation)
        : `The gate accepted ${whole(answered)} of ${counted(rows.scored || rows.unlabelled, "row")} (${percent(coverage)})${wrong}.`,
    rest.length > 0 && `The rest: ${rest.join(", ")}.`,
    Boolean(tolerance) &&
      `An answer within ${counted(tolerance!, "level")} of the right one counts as right.`,
    ...(groups ? groupSentences(groups) : []),
  ];
}

function comparison(evaluation: Evaluation): Sentence[] {
  const { rows, systems, agreement, documents, kept, groups, stoppedEarly } = evaluation;
  const agreeing = agreement && agreementSentence(agreement);
  if (rows.scored === 0)
    return ["No row has its right answer, so errors cannot be counted.", agreeing];

  // The user's own system comes before the vote.
  const rival = systems.find(({ kind }) => kind === "baseline" || kind === "vote")!;
  const [name, at] = [rival.kind === "vote" ? "the vote" : "your baseline", rival.atEqualCoverage];
  if (!at || (rival.kind === "vote" && stoppedEarly)) {
    const why = at ? "the run did not ask every member" : "one of the two answered nothing";
    return [`It cannot be compared with ${name}, since ${why}.`, agreeing];
  }
  const [low, high] = at.interval;
  const errorsApart = Math.round(Math.abs(at.difference) * at.coverage * rows.scored);
  const isReal = low * high > 0 && errorsApart >= FEWEST_ERRORS_APART;
  const unit = documents ? "whole documents" : kept ? "whole answers" : "rows";
  const interval = `95% interval: ${points(low)} to ${points(high)} points${groups ? ", if rows are independent" : ""}`;
  return [
    `At equal coverage (${percent(at.coverage)} of ${unit}), the gate's error is ${percent(at.gateError)} and ${name}'s ${percent(at.error)}.`,
    isReal
      ? `The gate is ${at.difference < 0 ? "better" : "worse"}, by more than chance (${interval}).`
      : `This run cannot tell them apart (${low * high > 0 ? "too few errors" : interval}).`,
    rival.kind === "baseline" &&
      at.coverage < rival.coverage &&
      rival.errorOnAccepted !== null &&
      `A baseline cannot pick its surest rows; on those that the gate picked, it erred on ${percent(rival.errorOnAccepted)}.`,
    agreeing,
  ];
}

function bill(evaluation: Evaluation): Sentence[] {
  const { effort, effortWithProfile, cascade, members, meanCosts, stoppedEarly } = evaluation;
  const reference = members.find(({ id }) => id === cascade?.reference);
  const [own, other] = [effortWithProfile ?? effort, reference ?? effort];
  const isPriced = Boolean(other.costPerRow) && own.costPerRow !== null;
  const [ours, theirs] = [own, other].map(({ costPerRow, usage }) =>
    isPriced ? 1000 * costPerRow! : usage.calls,
  ) as [number, number];
  const [spent, rivalled] = isPriced
    ? [`costs ${money(ours)} for 1,000 rows`, money(theirs)]
    : [`makes ${counted(ours, "call")} on this run`, whole(theirs)];
  const whose = reference ? `${printable(reference.id)} alone` : "a vote of all members";
  return [
    // A run that skipped members does not show what asking them would cost.
    theirs > 0 &&
      (effortWithProfile && !stoppedEarly
        ? `The gate ${spent}, which is ${percent(ours / theirs)} of the ${rivalled} for ${whose}.`
        : `The gate ${spent}${cascade || stoppedEarly ? "" : ", and the vote asks the same members"}.`),
    theirs === 0 &&
      cascade &&
      `The gate asks ${meanAsked(cascade).toFixed(1)} of ${counted(members.length, "member")} on average.`,
    meanCosts &&
      `Errors and hand-overs are counted apart from the members' bill, by your costs. ${cheapestSentence(meanCosts)}`,
  ];
}

function promise({ certificate, limits = [], uncalibrated }: Evaluation): Sentence[] {
  const contradicts = limits.some(({ isContradicted }) => isContradicted);
  const judged = limits.filter(({ accepted }) => accepted > 0);
  const over = judged
    .filter(({ errors, accepted, maxError }) => exceeds(errors / accepted, maxError))
    .map(
      ({ errors, accepted, maxError, counted }) =>
        `${exactPercent(maxError)} for ${counted}, at ${percent(errors / accepted)}`,
    );
  return [
    certificate ? `The profile promises ${promiseOf(certificate)}.` : "No error rate is promised.",
    judged.length > 0 &&
      (over.length > 0
        ? `This run is over the limit of ${over.join("; ")}${contradicts ? "" : ", which may be chance"}.`
        : "This run keeps that promise on the labelled rows that it covers."),
    uncalibrated && "The profile's scores rank questions, and are not probabilities.",
  ];
}

function weakness({ labels, documents, kept }: Evaluation): Sentence[] {
  const causes = documents
    ? documents.fields.map(({ name, systems: [gate] }) => ({
        where: `in ${quote(name)}`,
        rows: Math.round(gate!.answered * (gate!.error ?? 0)),
      }))
    : labels.flatMap(({ label, mistakenFor }) =>
        mistakenFor.map(({ answer, rows }) => ({
          where: `by answering ${quote(answer)} where ${quote(label)} is right`,
          rows,
        })),
      );
  const [worst] = causes.sort((a, b) => b.rows - a.rows);
  if (!worst?.rows) return [];
  const errors = counted(sum(causes.map(({ rows }) => rows)), kept ? "misjudged claim" : "error");
  return [
    worst.rows > 1
      ? `It goes wrong most ${worst.where}: ${whole(worst.rows)} of its ${errors}.`
      : `It made ${errors}, and none twice.`,
  ];
}
