import type { PanelSettings } from "@credalgraph/agents";
import { fingerprint } from "@credalgraph/agents/offline";
import { aggregate, type Report } from "@credalgraph/core";
import {
  combine,
  fieldsOf,
  InputError,
  invalidOptions,
  isUsable,
  quote,
} from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { LabelMatches, rightCandidate, wasStoppedEarly } from "@credalgraph/runs/internal";
import { checkSameUnit, fieldRows } from "../documents/field-rows.ts";
import { noLabels } from "../no-labels.ts";
import { OwnExamples } from "../own-examples.ts";
import { RandomSample } from "./random-sample.ts";
import { hash, questionHash, questionKey, servedModelsOf } from "./seen.ts";
import { USUAL_ROWS } from "./usual-reports.ts";

/** A row, cut down to what calibrating needs. */
export interface Example extends RunRow {
  right: string | null;
  /** The hash of its question, if it has one. */
  asked: string | null;
  /** Of a record: by name, what to fit on. */
  fields?: Record<string, Example>;
}

export interface Examples {
  /** One for each distinct question, in an order that owes nothing to the file's or to the labels. */
  examples: Example[];
  /** The same for questions with no label: all if they were wanted, and else the first few thousand. */
  spare: Example[];
  memberIds: string[];
  panel: PanelSettings | undefined;
  unlabelled: number;
  repeated: number;
  warnings: string[];
}

/** With a `reference`, that member's answers are the labels, and the rows' own are ignored. */
export async function readExamples(
  rows: Iterable<RunRow> | AsyncIterable<RunRow>,
  { reference, keepsSpare }: { reference: string | undefined; keepsSpare: boolean },
): Promise<Examples> {
  const [byQuestion, spare] = [new Map<string, Example>(), new Map<string, Example>()];
  const labels = new LabelMatches();
  let first: RunRow | undefined;
  let checkPanel: ((row: RunRow) => void) | undefined;
  let [labelled, unlabelled] = [0, 0];
  const own = new OwnExamples();
  const sample = new RandomSample();
  for await (const row of sample.of(rows)) {
    first ??= row;
    checkPanel ??= onePanel(first);
    checkPanel(row);
    checkSameUnit(first, row);
    if (own.excludes(row)) continue;
    if (row.schema) {
      if (keepsSpare)
        throw cannotCalibrate(
          "A record asks every member at once, so it has no cascade. Remove --cascade and --reference.",
        );
      const document = documentOf(row);
      if (document) keepOne(byQuestion, document);
      labelled += Number(Boolean(document));
      unlabelled += Number(!document);
      continue;
    }
    const answer = reference === undefined ? row.answer : answerOf(reference, row);
    if (answer === undefined) {
      unlabelled++;
      if (keepsSpare || spare.size < USUAL_ROWS) keepOne(spare, exampleOf(row, null));
      continue;
    }
    labelled++;
    labels.add(row, answer);
    keepOne(byQuestion, exampleOf(row, rightCandidate(row, answer)));
  }
  if (sample.obstacle) throw cannotCalibrate(sample.obstacle);
  if (first && labelled === 0 && reference !== undefined) {
    throw cannotCalibrate(`${quote(reference)} failed on every row. Run \`batch\` again.`);
  }
  const leftOut = own.warnings(labelled);
  if (labelled === 0 && sample.warnings().length > 0) {
    const fix = "None of those is labelled: `credalgraph label` shows just them.";
    throw new InputError("no-labels", `${sample.warnings()} ${fix}`);
  }
  if (first?.schema && labelled === 0) {
    throw new InputError(
      "no-labels",
      "No record has a right answer for every field. Label them all, or take the others out of the schema.",
    );
  }
  if (!first || labelled === 0) throw noLabels();
  // An unlabelled copy of a held-out question would let the fit see it.
  for (const key of byQuestion.keys()) spare.delete(key);
  const examples = inOrder(byQuestion);
  const memberIds = first.members.map(({ id }) => id).sort();
  return {
    examples,
    spare: inOrder(spare),
    memberIds,
    panel: first.panel,
    unlabelled,
    repeated: labelled - examples.length,
    warnings: [
      sample.warnings(),
      labels.warning() ?? [],
      leftOut,
      mixedModels(examples, memberIds),
    ].flat(),
  };
}

function mixedModels(examples: Example[], memberIds: string[]): string[] {
  return Object.entries(servedModelsOf(examples, memberIds).servedModels ?? {})
    .filter(([, names]) => names.length > 1)
    .map(
      ([id, names]) =>
        `${quote(id)} was served by ${names.map(quote).join(" and ")}, so a promise holds only for that mix. If one replaced the other, calibrate on the rows since.`,
    );
}

function keepOne(byQuestion: Map<string, Example>, example: Example): void {
  const key = questionKey(example, example.asked);
  const rival = byQuestion.get(key);
  // Keeping the first copy would let a file that is sorted by outcome choose.
  if (!rival || hash(example) < hash(rival)) byQuestion.set(key, example);
}

function inOrder(byQuestion: Map<string, Example>): Example[] {
  return [...byQuestion.keys()].sort().map((key) => byQuestion.get(key)!);
}

/** What a member would answer alone, as a cascade takes it. Undefined if it gave no report. */
export function answerOf(member: string, row: RunRow): string | undefined {
  const members = row.members.filter(({ id }) => id === member);
  if (members.length > 0) return aggregate({ ...row, members }).leader ?? undefined;
  const ids = row.members.map(({ id }) => quote(id)).join(", ");
  throw invalidOptions(`The reference ${quote(member)} is not in the run. Use one of ${ids}.`);
}

function exampleOf(row: RunRow, right: string | null): Example {
  const { id, candidates, noneOfThese, openEnded } = row;
  const usable = row.members.filter(isUsable);
  if (usable.length > 0 && combine(row, usable).kind !== "credal") {
    const message = `Row ${quote(id)} holds intervals or possibilities, and only distributions can be pooled. Run \`batch\` with --method distribution.`;
    throw cannotCalibrate(message);
  }
  const members = row.members.map((report): Report => {
    if (!isUsable(report)) return report;
    const { id, probabilities, usage, byOrder, servedModel } = report;
    return { id, status: "ok", probabilities, usage, servedModel, ...(byOrder && { byOrder }) };
  });
  const asked = questionHash(row);
  return { id, candidates, noneOfThese, members, right, asked, ...(openEnded && { openEnded }) };
}

/** Undefined unless every field is labelled: one that is not could hide the document's error. */
function documentOf(row: RunRow): Example | undefined {
  const { id, candidates, noneOfThese, members, schema, merged, violations } = row;
  const labelled = fieldRows(row);
  if (labelled.length < fieldsOf(schema!).length) return undefined;
  const fields = Object.fromEntries(
    labelled.map(({ name, row, right }) => [name, { ...row, right, asked: null }]),
  );
  const poll = { candidates, noneOfThese, members, schema, merged, violations };
  return { id, ...poll, right: null, asked: questionHash(row), fields };
}

export function statedBy(id: string, { members }: RunRow): number[] | undefined {
  const report = members.find((each) => each.id === id);
  return report && isUsable(report) ? report.probabilities : undefined;
}

/** A check that a row comes from the same panel as `first`, and that all its members were asked. */
export function onePanel(first: RunRow): (row: RunRow) => void {
  const expected = identityOf(first);
  return (row) => {
    if (!row.audit && row.panel?.profile?.cascade) {
      throw cannotCalibrate(
        `Row ${quote(row.id)} comes from a cascade, which asks everyone only the hard questions. Run \`batch\` again without the profile.`,
      );
    }
    if ((!row.audit && row.panel?.earlyStop) || wasStoppedEarly(row)) {
      throw cannotCalibrate(
        `Row ${quote(row.id)} comes from a panel that stops early, so the reports on hard questions are missing. Run \`batch\` again with earlyStop off.`,
      );
    }
    if (row.panel?.adaptive) {
      throw cannotCalibrate(
        `Row ${quote(row.id)} was sampled adaptively, and a profile draws every sample. Run \`batch\` again with adaptive off.`,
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
