import { basename } from "node:path";
import { checkFitsPrompt, checkQuestion, choicesOf } from "@credalgraph/agents/internal";
import {
  invalidQuestions,
  isBlank,
  printable,
  quote,
  sum,
  within,
} from "@credalgraph/core/helpers";
import type { Question, QuestionFileOptions } from "@credalgraph/runs";
import type { CandidateList, FileRecord } from "@credalgraph/runs/internal";
import {
  cellAt,
  labelsOf,
  openQuestionFile,
  questionsIn,
  structureIn,
} from "@credalgraph/runs/internal";
import type { Subject } from "../asking/question-asker.ts";

export interface Item extends Subject {
  id: string;
  /** The spellings of each distinct right answer. */
  answers: string[][];
  /** Undefined if the row gives neither this nor any answer. */
  ambiguous: boolean | undefined;
  /** The true distribution over `answers`, if the row gives it. */
  probabilities: number[] | undefined;
}

export type Dataset = Awaited<ReturnType<typeof readDatasets>>[number];

/** Reads any question files, and their columns `ambiguous` and `probabilities` too. */
export async function readDatasets(
  paths: readonly string[],
  options: QuestionFileOptions,
  defaultCandidates?: CandidateList,
) {
  const nameOf = (path: string) => basename(path).replace(/\.\w+$/, "");
  const datasets = [];
  for (const path of new Set(paths)) {
    // Files of one name in different folders go by their paths.
    const isShared = paths.some((other) => other !== path && nameOf(other) === nameOf(path));
    const name = printable(isShared ? path : nameOf(path));
    datasets.push({ name, path, items: await readItems(path, options, defaultCandidates) });
  }
  return datasets;
}

/** The true distribution over an item's answers. Without one given, they are equally likely. */
export function referenceOf({ answers, probabilities }: Item): number[] {
  return probabilities ?? answers.map(() => 1 / answers.length);
}

async function readItems(path: string, options: QuestionFileOptions, defaults?: CandidateList) {
  function check({ question, candidates = defaults }: Question): void {
    if (typeof question !== "string") {
      throw invalidQuestions("A study takes questions as text, not as messages.");
    }
    checkQuestion(question);
    // With none-of-these, as Pos needs it.
    if (candidates) checkFitsPrompt(choicesOf(candidates, true));
  }
  const labels = defaults && labelsOf(defaults);
  const file = await openQuestionFile(path, { ...options, candidates: labels, check });
  const items: Item[] = [];
  for await (const { question: row, spellings, record } of questionsIn(file)) {
    const { id, question, candidates = defaults } = row;
    const truth = within(`${path}, question ${quote(id)}`, () => truthOf(spellings, record));
    items.push({ id, question: question as string, candidates, ...truth });
  }
  return items;
}

function truthOf(listed: string[][], record: FileRecord) {
  if (listed.some(isBlank)) throw invalidQuestions("One of the answers is empty. Remove it.");
  const stated = flagIn(cellAt("ambiguous", record)?.value);
  // An unambiguous question has one answer, so all that it lists are spellings.
  const answers = stated === false && listed.length > 1 ? [listed.flat()] : listed;
  const ambiguous = stated ?? (answers.length > 0 ? answers.length > 1 : undefined);
  const shares = structureIn(cellAt("probabilities", record)?.value);
  return { answers, ambiguous, probabilities: sharesIn(shares, answers.length) };
}

function flagIn(value: unknown): boolean | undefined {
  if (isBlank(value)) return undefined;
  if (/^(?:true|false)$/i.test(String(value))) return /true/i.test(String(value));
  throw invalidQuestions(`"ambiguous" is ${quote(value)}. Give true or false.`);
}

/** Counts will do as well as probabilities. */
function sharesIn(value: unknown, answers: number): number[] | undefined {
  if (isBlank(value)) return undefined;
  const isWeight = (each: unknown) => Number.isFinite(each) && (each as number) >= 0;
  if (Array.isArray(value) && value.length === answers && value.every(isWeight) && sum(value) > 0) {
    return value.map((weight) => weight / sum(value));
  }
  throw invalidQuestions(
    `"probabilities" must hold a number, 0 or more, for each of the ${answers} answers, and not only zeros.`,
  );
}
