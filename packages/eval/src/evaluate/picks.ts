import { bounds, type Verdict } from "@credalgraph/core";
import type { UsableReport } from "@credalgraph/core/internal";
import {
  combine,
  gatedBounds,
  isUsable,
  isWithinTolerance,
  tiedBest,
} from "@credalgraph/core/internal";
import { meetsLabel } from "@credalgraph/core/text";
import type { RunRow } from "@credalgraph/runs";

/** What one system made of one row. */
export interface Pick {
  /** From 0 to 1. A pick among n tied answers, one of them right, is wrong by 1 − 1/n. */
  wrong: number;
  /** −1 if it had no answer to give: it failed, or picked none-of-these. That ranks it last. */
  confidence: number;
  isAnswered: boolean;
  /** What it answered, or would have, unless several are tied. */
  leader?: string | null | undefined;
}

export const NO_PICK: Pick = { wrong: 1, confidence: -1, isAnswered: false };

/** A row with the candidate that is right. */
export interface Case {
  row: RunRow;
  right: string | null;
  /** How many levels from it an answer may be, and still count as right. */
  tolerance?: number | undefined;
}

/** What a member holds of each candidate: its probability, or else its lower probability. */
export interface Opinion {
  id: string;
  support: number[];
  /** The indexes of its best candidates. */
  best: number[];
}

export function opinionsOf(row: RunRow): Opinion[] {
  return row.members.filter(isUsable).map((report) => opinionOf(row, report));
}

function opinionOf(row: RunRow, report: UsableReport): Opinion {
  const { id, probabilities } = report;
  if (probabilities) return { id, support: probabilities, best: highest(probabilities) };
  const stated = bounds(combine(row, [report]));
  const support = stated.map(({ lower }) => lower);
  return { id, support, best: tiedBest(highest(support), (k) => stated[k]!.upper) };
}

export function gatePick({ right, tolerance }: Case, verdict: Verdict): Pick {
  const { status, leader } = verdict;
  const bound = gatedBounds(verdict).find(({ candidate }) => candidate === leader);
  if (!bound) return NO_PICK;
  const confidence = leader === verdict.noneOfThese ? NO_PICK.confidence : rounded(bound.lower);
  const wrong = Number(!isWithinTolerance(bound.candidate, right, tolerance));
  return { wrong, confidence, isAnswered: status === "accept", leader };
}

export function memberPick(at: Case, { support, best }: Opinion): Pick {
  return pickOf(at, best, support[best[0]!]!);
}

export function averagePick(at: Case, opinions: readonly Opinion[]): Pick {
  if (opinions.length === 0) return NO_PICK;
  const average = averageOf(opinions);
  const best = highest(average);
  return pickOf(at, best, average[best[0]!]!);
}

/** Among those who reported. A torn member splits its vote, and the higher average breaks a tie. */
export function votePick(at: Case, opinions: readonly Opinion[]): Pick {
  if (opinions.length === 0) return NO_PICK;
  const { best, share } = voteOf(at.row, opinions);
  return pickOf(at, best, share);
}

/** The indexes of the candidates that win the vote, and the share of it that each has. */
export function voteOf(row: RunRow, opinions: readonly Opinion[]) {
  const shares = row.candidates.map(() => 0);
  for (const { best } of opinions) {
    for (const k of best) shares[k]! += 1 / best.length / opinions.length;
  }
  const average = averageOf(opinions);
  const best = tiedBest(highest(shares), (k) => average[k]!);
  return { best, share: shares[best[0]!]! };
}

/** The vote, answered only if every member reported and none disagreed. */
export function unanimityPick({ row }: Case, opinions: readonly Opinion[], vote: Pick): Pick {
  if (!vote.isAnswered) return vote;
  const isUnanimous = vote.confidence === 1 && opinions.length === row.members.length;
  return { ...vote, confidence: Number(isUnanimous), isAnswered: isUnanimous };
}

/** An empty cell means that the user's system gave no answer. */
export function baselinePick({ row, right, tolerance }: Case): Pick {
  const { baseline, answer, noneOfThese } = row;
  if (baseline === undefined) return NO_PICK;
  if (baseline === noneOfThese) return { ...NO_PICK, wrong: Number(baseline !== right) };
  const isRight =
    isWithinTolerance(baseline, answer!, tolerance) ||
    (Boolean(noneOfThese) && meetsLabel(answer!, baseline));
  return { wrong: Number(!isRight), confidence: 1, isAnswered: true, leader: baseline };
}

function pickOf({ row, right, tolerance }: Case, best: number[], confidence: number): Pick {
  const names = best.map((k) => row.candidates[k]!);
  const wrong =
    1 - names.filter((name) => isWithinTolerance(name, right, tolerance)).length / names.length;
  if (names.some((name) => name === row.noneOfThese)) return { ...NO_PICK, wrong };
  const leader = names.length === 1 ? names[0] : null;
  return { wrong, confidence: rounded(confidence), isAnswered: true, leader };
}

/** It runs once more for each member that is left out, so it builds no lists of columns. */
function averageOf(opinions: readonly Opinion[]): number[] {
  return opinions[0]!.support.map((_, k) => {
    let total = 0;
    for (const { support } of opinions) total += support[k]!;
    return total / opinions.length;
  });
}

function highest(values: readonly number[]): number[] {
  const indexes = values.map((_, k) => k);
  return tiedBest(indexes, (k) => values[k]!);
}

/** So that the order of a sum cannot break a tie. */
function rounded(confidence: number): number {
  return Math.round(confidence * 1e9) / 1e9;
}
