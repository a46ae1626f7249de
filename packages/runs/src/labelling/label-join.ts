import { digestOf, warn } from "@credalgraph/agents/offline";
import {
  cached,
  groupBy,
  invalidLabels,
  printable,
  quote,
  quoteSome,
  within,
} from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import { checkLabel, folded, matchLabel } from "@credalgraph/core/text";
import type { QuestionFileOptions } from "../questions/options.ts";
import { parseRows, type Rows } from "../rows/read-run.ts";
import type { RunRow } from "../rows/run-row.ts";
import { answerCell, savedForms } from "./cells.ts";
import { questionText, showsQuestion } from "./question-text.ts";
import { type LabelRecord, readLabels } from "./read-labels.ts";

const EXAMPLES_SHOWN = 3;

/**
 * Gives rows the answers in a file of labels: one that `credalgraph label` wrote, or any table with
 * the columns `id` and `answer`. A label replaces the answer that a row already has.
 *
 * @example
 * const evaluation = await evaluate(withLabels(readRun("live.jsonl"), "labels.csv"));
 */
export async function* withLabels(
  rows: Rows,
  labelsFile: string,
  { encoding }: Pick<QuestionFileOptions, "encoding"> = {},
): AsyncIterable<RunRow> {
  const labels = joinLabels(labelsFile, await readLabels(labelsFile, encoding));
  for await (const row of parseRows(rows)) yield labels.join(row).row;
  labels.finish();
}

/** Finds the labels of a run's rows, which it must be given in the run's order. */
export function joinLabels(labelsFile: string, given: readonly LabelRecord[]) {
  /** The row that each label went to. */
  const owners = new Map<LabelRecord, string>();
  /** For each id, the place of each distinct question that the run asks under it. */
  const questionsById = new Map<string, Map<string, number>>();
  const overruled: string[] = [];
  const offList: string[] = [];
  const sharedIds: string[] = [];
  const path = printable(labelsFile);
  // Repeats would be checked again for every row that shares their id.
  const alike = groupBy(given, (each) => JSON.stringify([each.id, each.answer, each.question]));
  const distinct = Array.from(alike.values(), ([first]) => first!);
  const byId = groupBy(distinct, ({ id }) => id);

  /** The row with its label, the name that the file knows it by, and its records there. */
  function join(row: RunRow): { row: RunRow; name: string; records: LabelRecord[] } {
    const name = nameOf(row);
    const records = recordsOf(name);
    const answer = answerIn(records, row, name);
    const drawn = records[0] && { drawOrder: records[0].drawOrder };
    if (answer === undefined) {
      const isShared = name !== row.id && recordsOf(row.id).some((each) => each.answer);
      if (isShared && records.length === 0) sharedIds.push(name);
      return { row: row.answer === undefined ? { ...row, ...drawn } : row, name, records };
    }
    if (row.answer !== undefined && row.answer !== answer) overruled.push(name);
    if (row.noneOfThese && !kindOf(row).isProposed && !row.candidates.includes(answer))
      offList.push(answer);
    return { row: { ...row, answer, ...drawn }, name, records };
  }

  /** After the last row: says what did not fit. */
  function finish(): void {
    const filled = [...byId.values()].flat().filter(({ answer }) => answer);
    const unknown = filled.filter((record) => !owners.has(record)).map(({ id }) => id);
    const some = (found: string[]) => `(${quoteSome(found, EXAMPLES_SHOWN)})`;
    const fix = "Check that it labels this run, and that no spreadsheet has changed the ids.";
    if (unknown.length > 0 && unknown.length === filled.length) {
      throw invalidLabels(`No id in ${path} is in the run ${some(unknown)}. ${fix}`);
    }
    const report = (found: string[], message: (examples: string) => string) => {
      if (found.length > 0) warn("unmatched-labels", `${path}: ${message(some(found))}`);
    };
    report(unknown, (ids) => `Ids that are not in the run are left out ${ids}. ${fix}`);
    report(overruled, (ids) => {
      return `Labels replace other answers that the run gives ${ids}. Delete a label to keep the run's.`;
    });
    report(offList, (labels) => {
      return `Labels that are no candidate count as none-of-these ${labels}. Correct any that is mistyped.`;
    });
    report(sharedIds, (names) => {
      return `Rows reuse a labelled id for another question, and stay unlabelled ${names}. Label them by these names.`;
    });
  }

  /** Its id. A later row that asks something else under that id is `id~2`, however the run grows. */
  function nameOf(row: RunRow): string {
    const { id, name, question, candidates } = row;
    const kind = kindOf(row);
    const asked = [name, question, kind.subject(row), kind.isProposed ? [] : candidates.toSorted()];
    const places = cached(questionsById, id, () => new Map<string, number>());
    const place = cached(places, digestOf(asked, 64), () => places.size + 1);
    return place === 1 ? id : `${id}~${place}`;
  }

  function recordsOf(name: string): LabelRecord[] {
    return [...new Set(savedForms(name))].flatMap((form) => byId.get(form) ?? []);
  }

  function answerIn(records: LabelRecord[], row: RunRow, name: string): string | undefined {
    const placeOf = ({ source }: LabelRecord) => `${path}, ${source.place}`;
    // An id proves nothing, since any two runs may count from 1.
    const shown = row.question ? records.filter(({ question }) => question.trim()) : [];
    const foreign = shown.find(({ question }) => !showsQuestion(question, questionText(row)));
    if (foreign) {
      throw invalidLabels(
        `${placeOf(foreign)}, id ${quote(name)}, is for the question ${quote(foreign.question)}, but the run asks ${quote(questionText(row))}. Use the run that these labels were made for, or label this one in a new file.`,
      );
    }
    const filled = records.filter(({ answer }) => answer);
    const answers = filled.map((record) =>
      within(`${placeOf(record)}, id ${quote(name)}`, () => {
        claim(record, name);
        return checkLabel(readCell(record.answer, row), row, "invalid-labels");
      }),
    );
    const other = answers.findIndex((answer) => differs(answer, answers[0]!, row));
    if (other < 0) return answers[0];
    throw invalidLabels(
      `${placeOf(filled[0]!)} labels ${quote(name)} as ${quote(answers[0])}, and ${filled[other]!.source.place} as ${quote(answers[other])}. Keep one.`,
    );
  }

  function claim(record: LabelRecord, name: string): void {
    const owner = cached(owners, record, () => name);
    if (owner === name) return;
    throw invalidLabels(
      `The run also has the id ${quote(owner)}, which a spreadsheet cannot tell from it. Rename one.`,
    );
  }
  return { join, finish };
}

/** A leading apostrophe may be the one that we wrote, to mark the cell as text. */
function readCell(cell: string, row: RunRow): string {
  const written = row.candidates.find((candidate) => answerCell(candidate) === cell);
  const listed = written ?? matchLabel(cell, row.candidates);
  const label = listed ?? kindOf(row).readLabel(row, cell.replace(/^'/, ""), "invalid-labels");
  if (label !== undefined) return label;
  throw invalidLabels(
    `The answer ${quote(cell)} says nothing. Fill it in, or leave the cell empty.`,
  );
}

function differs(one: string, other: string, { candidates }: RunRow): boolean {
  return candidates.includes(one) ? one !== other : folded(one) !== folded(other);
}
