import { createHash } from "node:crypto";
import { warn } from "@credalgraph/agents/offline";
import { printable, quote, quoteSome } from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import { checkLabel, folded, matchLabel } from "@credalgraph/core/text";
import { located } from "../files/file-error.ts";
import type { RunRow } from "../rows/run-row.ts";
import { answerCell, savedForms } from "./cells.ts";
import { questionText, showsQuestion } from "./question-text.ts";
import { invalidLabels, type LabelRecord, placeOf } from "./read-labels.ts";

const EXAMPLES_SHOWN = 3;

/** Finds the labels of a run's rows, which it must be given in the run's order. */
export class LabelJoin {
  readonly #path: string;
  readonly #byId = new Map<string, LabelRecord[]>();
  /** The row that each label went to. */
  readonly #owners = new Map<LabelRecord, string>();
  /** For each id, the place of each distinct question that the run asks under it. */
  readonly #questionsById = new Map<string, Map<string, number>>();
  readonly #overruled: string[] = [];
  readonly #offList: string[] = [];
  readonly #sharedIds: string[] = [];

  constructor(path: string, records: readonly LabelRecord[]) {
    this.#path = path;
    const seen = new Set<string>();
    for (const record of records) {
      // Repeats would be checked again for every row that shares their id.
      const content = JSON.stringify([record.id, record.answer, record.question]);
      if (seen.has(content)) continue;
      seen.add(content);
      if (!this.#byId.has(record.id)) this.#byId.set(record.id, []);
      this.#byId.get(record.id)!.push(record);
    }
  }

  /** The row with its label, the name that the file knows it by, and its records there. */
  join(row: RunRow): { row: RunRow; name: string; records: LabelRecord[] } {
    const name = this.#nameOf(row);
    const records = this.#recordsOf(name);
    for (const record of records) this.#checkQuestion(record, row, name);
    const answer = this.#answerIn(records, row, name);
    const drawn = records[0] && { drawOrder: records[0].drawOrder };
    if (answer === undefined) {
      const isShared = name !== row.id && this.#recordsOf(row.id).some((each) => each.answer);
      if (isShared && records.length === 0) this.#sharedIds.push(name);
      return { row: row.answer === undefined ? { ...row, ...drawn } : row, name, records };
    }
    if (row.answer !== undefined && row.answer !== answer) this.#overruled.push(name);
    if (row.noneOfThese && !kindOf(row).isProposed && !row.candidates.includes(answer))
      this.#offList.push(answer);
    return { row: { ...row, answer, ...drawn }, name, records };
  }

  /** After the last row: says what did not fit. */
  finish(): void {
    const file = printable(this.#path);
    const filled = [...this.#byId.values()].flat().filter(({ answer }) => answer);
    const unknown = filled.filter((record) => !this.#owners.has(record)).map(({ id }) => id);
    const fix = "Check that it labels this run, and that no spreadsheet has changed the ids.";
    if (unknown.length > 0 && unknown.length === filled.length) {
      throw invalidLabels(`No id in ${file} is in the run ${some(unknown)}. ${fix}`);
    }
    const findings: [string[], string, string][] = [
      [unknown, "Ids that are not in the run are left out", fix],
      [
        this.#overruled,
        "Labels replace other answers that the run gives",
        "Delete a label to keep the run's.",
      ],
      [
        this.#offList,
        "Labels that are no candidate count as none-of-these",
        "Correct any that is mistyped.",
      ],
      [
        this.#sharedIds,
        "Rows reuse a labelled id for another question, and stay unlabelled",
        "Label them by these names.",
      ],
    ];
    for (const [found, what, advice] of findings) {
      if (found.length > 0) warn("unmatched-labels", `${file}: ${what} ${some(found)}. ${advice}`);
    }
  }

  /** Its id. A later row that asks something else under that id is `id~2`, however the run grows. */
  #nameOf(row: RunRow): string {
    const { id, question, candidates } = row;
    const kind = kindOf(row);
    const asked = JSON.stringify([
      row.name,
      question,
      kind.subject(row),
      kind.isProposed ? [] : candidates.toSorted(),
    ]);
    const digest = createHash("sha256").update(asked).digest("base64");
    const places = this.#questionsById.get(id) ?? new Map<string, number>();
    const place = places.get(digest) ?? places.size + 1;
    this.#questionsById.set(id, places.set(digest, place));
    return place === 1 ? id : `${id}~${place}`;
  }

  #recordsOf(name: string): LabelRecord[] {
    return [...new Set(savedForms(name))].flatMap((form) => this.#byId.get(form) ?? []);
  }

  /** An id proves nothing, since any two runs may count from 1. */
  #checkQuestion(record: LabelRecord, row: RunRow, name: string): void {
    if (!row.question || !record.question.trim()) return;
    const asked = questionText(row);
    if (showsQuestion(record.question, asked)) return;
    throw invalidLabels(
      `${placeOf(this.#path, record)}, id ${quote(name)}, is for the question ${quote(record.question)}, but the run asks ${quote(asked)}. Use the run that these labels were made for, or label this one in a new file.`,
    );
  }

  #answerIn(records: LabelRecord[], row: RunRow, name: string): string | undefined {
    const filled = records.filter(({ answer }) => answer);
    const answers = filled.map((record) => {
      try {
        this.#claim(record, name);
        return checkLabel(readCell(record.answer, row), row, "invalid-labels");
      } catch (error) {
        throw located(`${placeOf(this.#path, record)}, id ${quote(name)}`, error);
      }
    });
    const other = answers.findIndex((answer) => differs(answer, answers[0]!, row));
    if (other < 0) return answers[0];
    throw invalidLabels(
      `${placeOf(this.#path, filled[0]!)} labels ${quote(name)} as ${quote(answers[0])}, and ${filled[other]!.source.place} as ${quote(answers[other])}. Keep one.`,
    );
  }

  #claim(record: LabelRecord, name: string): void {
    const owner = this.#owners.get(record) ?? name;
    this.#owners.set(record, owner);
    if (owner === name) return;
    throw invalidLabels(
      `The run also has the id ${quote(owner)}, which a spreadsheet cannot tell from it. Rename one.`,
    );
  }
}

/** A leading apostrophe may be the one that we wrote, to mark the cell as text. */
function readCell(cell: string, row: RunRow): string {
  const written = row.candidates.find((candidate) => answerCell(candidate) === cell);
  const listed = written ?? matchLabel(cell, row.candidates);
  const label = listed ?? kindOf(row).readLabel(row, cell.replace(/^'/, ""), "invalid-labels");
  if (label === undefined)
    throw invalidLabels(
      `The answer ${quote(cell)} says nothing. Fill it in, or leave the cell empty.`,
    );
  return label;
}

function differs(one: string, other: string, { candidates }: RunRow): boolean {
  return candidates.includes(one) ? one !== other : folded(one) !== folded(other);
}

function some(texts: readonly string[]): string {
  return `(${quoteSome(texts, EXAMPLES_SHOWN)})`;
}
