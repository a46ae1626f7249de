// What a certificate promises of each accepted answer, for the tests that hold a run to it.
import type { Profile, Verdict } from "@credalgraph/core";
import { isWithinTolerance, quote } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { rightCandidate } from "@credalgraph/runs/internal";
import { answerOf } from "../calibrate/examples.ts";
import { exactPercent, whole } from "../format.ts";

export type Promised = NonNullable<Profile["certificate"]>;

/** An accepted answer that could be checked. */
export interface Checked {
  answer: string;
  isWrong: boolean;
}

/** A limit on the error of one answer, or of all that have none of their own, and the answers counted against it. */
export interface Limit {
  answer?: string;
  maxError: number;
  accepted: number;
  wrong: number;
}

export function limitsOf({ maxError, byAnswer, otherAnswers }: Promised): Limit[] {
  const named = Object.entries(byAnswer ?? {}).map(([answer, maxError]) => ({ answer, maxError }));
  const rest = byAnswer ? otherAnswers : maxError;
  const limits = rest === undefined ? named : [...named, { maxError: rest }];
  return limits.map((limit) => ({ ...limit, accepted: 0, wrong: 0 }));
}

/** Counts an answer against its limit, and gives that limit, if it has one. */
export function countAgainst<L extends Limit>(limits: L[], checked: Checked): L | undefined {
  const limit = limits.find(({ answer }) => answer === undefined || answer === checked.answer);
  if (!limit) return undefined;
  limit.accepted++;
  limit.wrong += Number(checked.isWrong);
  return limit;
}

/** By the row's label, or under a reference by that member's answer. Undefined if there is none. */
export function checkAnswer(
  row: RunRow,
  verdict: Verdict,
  { reference, tolerance }: Partial<Promised> = {},
): Checked | undefined {
  if (verdict.status !== "accept") return undefined;
  // Left to itself, a cascade asks its reference only the questions that the reference answers.
  if (reference !== undefined && row.panel?.profile?.cascade && !row.audit) return undefined;
  const label = reference === undefined ? row.answer : answerOf(reference, row);
  if (label === undefined) return undefined;
  const { answer } = verdict;
  return { answer, isWrong: !isWithinTolerance(answer, rightCandidate(row, label), tolerance) };
}

/** "12 of 80 accepted answers were wrong, where at most 5% was promised" */
export function describeCount(limit: Limit, { reference, tolerance, byAnswer }: Promised): string {
  const rest = byAnswer ? "answers with no limit of their own" : "answers";
  const answers = limit.answer === undefined ? rest : `${quote(limit.answer)} answers`;
  const fault = reference === undefined ? "were wrong" : `differed from ${quote(reference)}`;
  const by = tolerance ? ` by more than ${tolerance}` : "";
  return `${whole(limit.wrong)} of ${whole(limit.accepted)} accepted ${answers} ${fault}${by}, where at most ${exactPercent(limit.maxError)} was promised`;
}
