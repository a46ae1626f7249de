import type { PanelSettings } from "@credalgraph/agents";
import { fingerprint } from "@credalgraph/agents/offline";
import type { Report } from "@credalgraph/core";
import { combine, InputError, isUsable, quote } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { LabelMatches, rightCandidate, wasStoppedEarly } from "@credalgraph/runs/internal";
import { counted } from "../format.ts";
import { noLabels } from "../no-labels.ts";
import { OwnExamples } from "../own-examples.ts";
import { hash, questionHash } from "./seen.ts";

/** A labelled row, cut down to what calibrating needs. */
export interface Example extends RunRow {
  right: string | null;
  /** The hash of its question, if it has one. */
  asked: string | null;
}

export interface Examples {
  /** One for each distinct question, in an order that owes nothing to the file's or to the labels. */
  examples: Example[];
  memberIds: string[];
  panel: PanelSettings | undefined;
  unlabelled: number;
  repeated: number;
  warnings: string[];
}

export async function readExamples(
  rows: Iterable<RunRow> | AsyncIterable<RunRow>,
): Promise<Examples> {
  const byQuestion = new Map<string, Example>();
  const labels = new LabelMatches();
  let first: RunRow | undefined;
  let checkPanel: ((row: RunRow) => void) | undefined;
  let [labelled, unlabelled] = [0, 0];
  const own = new OwnExamples();
  for await (const row of rows) {
    first ??= row;
    checkPanel ??= onePanel(first);
    checkPanel(row);
    if (own.excludes(row)) continue;
    if (row.answer === undefined) {
      unlabelled++;
      continue;
    }
    labelled++;
    labels.add(row, row.answer);
    const example = exampleOf(row, row.answer);
    const key = example.asked ?? hash(row.id);
    const rival = byQuestion.get(key);
    // Keeping the first copy would let a file that is sorted by outcome choose.
    if (!rival || hash(example) < hash(rival)) byQuestion.set(key, example);
  }
  const leftOut = own.warnings(labelled);
  if (!first || labelled === 0) throw noLabels();
  const examples = [...byQuestion.keys()].sort().map((key) => byQuestion.get(key)!);
  return {
    examples,
    memberIds: first.members.map(({ id }) => id).sort(),
    panel: first.panel,
    unlabelled,
    repeated: labelled - examples.length,
    warnings: [labels.warning() ?? [], leftOut, suspectedCopies(examples)].flat(),
  };
}

function exampleOf(row: RunRow, answer: string): Example {
  const { id, candidates, noneOfThese } = row;
  const usable = row.members.filter(isUsable);
  if (usable.length > 0 && combine(row, usable).kind !== "credal") {
    const message = `Row ${quote(id)} holds intervals or possibilities, and only distributions can be pooled. Run \`batch\` with --method distribution.`;
    throw cannotCalibrate(message);
  }
  const members = row.members.map((report): Report => {
    if (!isUsable(report)) return report;
    return { id: report.id, status: "ok", probabilities: report.probabilities };
  });
  const right = rightCandidate(row, answer);
  return { id, candidates, noneOfThese, members, right, asked: questionHash(row) };
}

/** Without its question, a copy under a new id cannot be told from a coincidence. */
function suspectedCopies(examples: readonly Example[]): string[] {
  const bare = examples.filter(({ asked }) => asked === null);
  const distinct = new Set(bare.map(({ right, members }) => hash([right, members]))).size;
  if (bare.length - distinct < examples.length / 2) return [];
  return [
    `${counted(bare.length - distinct, "row")} have exactly the reports of another. If they are copies of one question, they overstate the evidence: give copies one id, or add \`question\`.`,
  ];
}

/** A check that a row comes from the same panel as `first`, and that all its members were asked. */
export function onePanel(first: RunRow): (row: RunRow) => void {
  const expected = identityOf(first);
  return (row) => {
    if (row.panel?.earlyStop || wasStoppedEarly(row)) {
      throw cannotCalibrate(
        `Row ${quote(row.id)} comes from a panel that stops early, so the reports on hard questions are missing. Run \`batch\` again with earlyStop off.`,
      );
    }
    if (identityOf(row) === expected) return;
    throw cannotCalibrate(
      `Rows ${quote(first.id)} and ${quote(row.id)} differ in their members, models or instructions. Calibrate one panel at a time, and write null for a member that failed.`,
    );
  };
}

function identityOf({ members, panel }: RunRow): string {
  const ids = members.map(({ id }) => id).sort();
  return JSON.stringify([ids, panel && fingerprint(panel, ids)]);
}

export function cannotCalibrate(message: string): InputError {
  return new InputError("cannot-calibrate", message);
}
