// What is right for each item of a row: by its label, or by a reference member's answer.

import type { ErrorCode, Verdict } from "@credalgraph/core";
import { InputError, invalidOptions, invalidRun, located, quote } from "@credalgraph/core/helpers";
import type { Item } from "@credalgraph/core/internal";
import { itemsOf, itemVerdicts, kindOf, verdictOf } from "@credalgraph/core/kinds";
import { checkLabel } from "@credalgraph/core/text";
import type { RunRow } from "@credalgraph/runs";
import { whyNotFair } from "../fair-sample.ts";
import type { Outcome } from "./risk.ts";

export interface LabelledItem extends Item {
  /** Spelled as its candidate, if it has one. */
  label: string;
  /** The candidate that is right. Null if none is, and there is no none-of-these. */
  right: string | null;
}

/**
 * The items that have a right answer. With a `reference`, the row's own label is ignored. A list's
 * items depend on which members were heard, so a verdict is judged by passing its own `items`.
 */
export function labelledItems(row: RunRow, reference?: string, items?: Item[]): LabelledItem[] {
  if (reference !== undefined) return itemsAnsweredBy(row, reference, items ?? itemsOf(row));
  try {
    return row.answer === undefined
      ? []
      : itemsLabelledBy(row, checkLabel(row.answer, row, "invalid-run"), items);
  } catch (error) {
    throw located(`Row ${quote(row.id)}`, error);
  }
}

export function itemsLabelledBy(row: RunRow, text: string, items = itemsOf(row)): LabelledItem[] {
  return matchLabels(items, kindOf(row).labelsByItem(row, text, items));
}

export function hasLists(items: readonly Item[]): boolean {
  return items.some(({ poll }) => poll.listed);
}

function matchLabels(items: Item[], labels: ReadonlyMap<string, string>): LabelledItem[] {
  return items.flatMap(({ name, poll }) => {
    const label = labels.get(name);
    if (label === undefined) return [];
    const { candidates, noneOfThese = null } = poll;
    return { name, poll, label, right: candidates.includes(label) ? label : noneOfThese };
  });
}

/** By what a member would answer alone, as a cascade takes it. Empty if it gave no report. */
function itemsAnsweredBy(row: RunRow, member: string, items: Item[]): LabelledItem[] {
  const members = row.members.filter(({ id }) => id === member);
  if (members.length === 0) {
    const ids = row.members.map(({ id }) => quote(id)).join(", ");
    throw invalidOptions(`The reference ${quote(member)} is not in the run. Use one of ${ids}.`);
  }
  const verdict = verdictOf({ ...row, members }, {});
  const leaders = itemVerdicts(verdict).flatMap(({ name, poll: { leader } }) =>
    leader === null ? [] : [[name, leader] as const],
  );
  if (leaders.length === 0) return [];
  return matchLabels(items, kindOf(row).labelsByLeaders?.(row, verdict, items) ?? new Map(leaders));
}

export function canBeChecked(row: RunRow, reference?: string): boolean {
  // Left to itself, a cascade asks its reference only the questions that the reference answers.
  return reference === undefined ? row.answer !== undefined : !whyNotFair(row);
}

/** Undefined if nothing that the verdict accepts can be checked. */
export function outcomeOf(row: RunRow, verdict: Verdict, reference?: string): Outcome | undefined {
  if (!canBeChecked(row, reference)) return undefined;
  const judged = itemVerdicts(verdict);
  const verdicts = new Map(judged.map(({ name, poll }) => [name, poll]));
  const labelled = labelledItems(row, reference, hasLists(judged) ? judged : undefined);
  const items = labelled.flatMap(({ name, right }) => {
    const own = verdicts.get(name);
    return own?.status === "accept" ? { answer: own.answer, truth: rightIn(own, right) } : [];
  });
  return items.length > 0 ? { whole: verdict.status === "accept", items } : undefined;
}

/** A document and a question are different units, and so are documents of two schemas. */
export function checkSameUnit(first: RunRow, row: RunRow): void {
  const [expected, found] = [first, row].map((each) => kindOf(each).scope(each));
  if (expected === found) return;
  const records =
    expected && found ? "are records of different schemas" : "are a record and a question";
  const cause = kindOf(first).filter || kindOf(row).filter ? "are of different kinds" : records;
  const message = `Rows ${quote(first.id)} and ${quote(row.id)} ${cause}. Put each kind in a run of its own.`;
  throw invalidRun(message);
}

/** Refuses a row whose candidates are not all numbers, since a tolerance is a distance between them. */
export function checkHasLevels(row: RunRow, code: ErrorCode): void {
  for (const { poll } of itemsOf(row)) {
    const word = poll.candidates.find(
      (name) => name !== poll.noneOfThese && !Number.isFinite(Number(name)),
    );
    if (word === undefined) continue;
    throw new InputError(
      code,
      `A tolerance needs candidates that are numbers, and row ${quote(row.id)} has ${quote(word)}. Write the levels as numbers, or remove tolerance (--tolerance).`,
    );
  }
}

const NONE_AT_ALL =
  "No row of the run has its right answer. Label some with `credalgraph label` and add --labels, or give each row an `answer`; for `batch`, name its column with --column answer=HEADER. With no labels, `calibrate --reference MEMBER` can promise agreement with one member.";

export function noLabels(message = NONE_AT_ALL): InputError {
  return new InputError("no-labels", message);
}

/** The right candidate as a verdict words it, which may have heard fewer members than the row holds. */
export function rightIn({ merged }: Verdict, right: string | null): string | null {
  return merged?.find(({ wordings }) => wordings.includes(right!))?.candidate ?? right;
}
