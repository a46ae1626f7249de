import { hash as digest } from "node:crypto";
import type { Profile } from "@credalgraph/core";
import { isUsable } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import type { RunRow } from "@credalgraph/runs";

/** 48 bits: of a million new rows, none is likely to pass for one of ten thousand old ones. */
const MARK_LENGTH = 8;

/** A row, or an example, which keeps the hash of its question in place of the text. */
type Asked = RunRow & { questionHash?: string | null };

export function hash(value: unknown): string {
  return digest("sha256", JSON.stringify(value), "base64url");
}

/** The same for two rows that ask the same, whatever their ids. Null if the row has no question. */
export function questionHash(row: Asked): string | null {
  const { question, candidates } = row;
  if (!question) return row.questionHash ?? null;
  // Candidates that members proposed differ from one asking to the next.
  const offered = kindOf(row).isProposed ? [] : candidates.toSorted();
  // The same two responses in the other order are the same question.
  const subject = kindOf(row).subject(row).sort();
  return hash([typeof question === "string" ? folded(question) : question, offered, ...subject]);
}

/** The same for rows that count as one trial. Its order owes nothing to theirs, or to labels. */
export function trialKey(row: Asked): string {
  if (row.group !== undefined) return hash({ group: row.group });
  return questionHash(row) ?? hash(row.id);
}

/** The same for rows of which one stands for all. In a group, each asking may go wrong by itself. */
export function questionKey(row: Asked): string {
  if (row.group === undefined) return trialKey(row);
  const stated = row.members.filter(isUsable).map((each) => each.probabilities ?? each.fields);
  return trialKey(row) + hash([row.id, questionHash(row) ?? stated]);
}

/** What a profile remembers a row by. An id alone will not do: any two files may count from 1. */
export function markOf(row: Asked, members: readonly string[]): string {
  const stated = (id: string) => {
    const report = row.members.filter(isUsable).find((each) => each.id === id);
    return report?.probabilities ?? report?.fields ?? report?.lower ?? report?.possibility;
  };
  return (questionHash(row) ?? hash([row.id, members.map(stated)])).slice(0, MARK_LENGTH);
}

export type Use = keyof NonNullable<Profile["seen"]>;

/** Tells what `calibrate` used a row for, if anything. */
export function recogniser({ seen, members, version }: Profile): (row: RunRow) => Use | undefined {
  const uses = new Map<string, Use>();
  for (const use of ["certified", "fitted"] as const) {
    const marks = seen?.[use] ?? "";
    for (let at = 0; at < marks.length; at += MARK_LENGTH) {
      uses.set(marks.slice(at, at + MARK_LENGTH), use);
    }
  }
  return (row) =>
    uses.get(markOf(row, members)) ??
    (version === 1 ? uses.get(markOf(asFormat1Marked(row), members)) : undefined);
}

/** A profile of format 1 marked a row without its `verify`, and took none-of-these for open-ended. */
function asFormat1Marked({ verify, ...row }: RunRow): RunRow {
  return row.noneOfThese ? { ...row, openEnded: true } : row;
}
