import { createHash } from "node:crypto";
import type { Profile } from "@credalgraph/core";
import { isUsable, modelsServing } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import type { RunRow } from "@credalgraph/runs";
import { asFormat1Marked } from "./stored-marks.ts";

/** 48 bits: of a million new rows, none is likely to pass for one of ten thousand old ones. */
const MARK_LENGTH = 8;

export function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url");
}

/** The same for two rows that ask the same, whatever their ids. Null if the row has no question. */
export function questionHash(row: RunRow): string | null {
  const { question, candidates } = row;
  if (!question) return null;
  // Candidates that members proposed differ from one asking to the next.
  const offered = kindOf(row).isProposed ? [] : candidates.toSorted();
  return hash([
    typeof question === "string" ? folded(question) : question,
    offered,

    // The same two responses in the other order are the same question.
    ...kindOf(row).subject(row).sort(),
  ]);
}

/** The same for rows that count as one trial. Its order owes nothing to theirs, or to labels. */
export function trialKey(row: RunRow, asked = questionHash(row)): string {
  return row.group === undefined ? (asked ?? hash(row.id)) : hash({ group: row.group });
}

/** The same for rows of which one stands for all. In a group, each asking may go wrong by itself. */
export function questionKey(row: RunRow, asked = questionHash(row)): string {
  if (row.group === undefined) return trialKey(row, asked);
  const stated = row.members.filter(isUsable).map((each) => each.probabilities ?? each.fields);
  return trialKey(row, asked) + hash([row.id, asked ?? stated]);
}

/** What a profile remembers a row by. An id alone will not do: any two files may count from 1. */
export function markOf(row: RunRow, members: readonly string[], asked = questionHash(row)): string {
  const stated = (id: string) => {
    const report = row.members.filter(isUsable).find((each) => each.id === id);
    return report?.probabilities ?? report?.fields ?? report?.lower ?? report?.possibility;
  };
  return (asked ?? hash([row.id, members.map(stated)])).slice(0, MARK_LENGTH);
}

/** The models that providers said had answered for these members, if any did. */
export function servedModelsOf(
  rows: readonly RunRow[],
  members: readonly string[],
): Pick<Profile, "servedModels"> {
  const reports = rows.flatMap((row) => row.members.filter(isUsable));
  const served = members.flatMap((id) => {
    const names = reports.flatMap((report) => (report.id === id ? modelsServing(report) : []));
    return names.length > 0 ? [[id, [...new Set(names)].sort()] as const] : [];
  });
  return served.length > 0 ? { servedModels: Object.fromEntries(served) } : {};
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
