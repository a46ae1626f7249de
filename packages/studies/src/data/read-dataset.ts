import { basename } from "node:path";
import { isBlank, printable, quote, sum } from "@credalgraph/core/helpers";
import type { Question, QuestionFileOptions } from "@credalgraph/runs";
import type { CandidateList, FileRecord } from "@credalgraph/runs/internal";
import {
  cellAt,
  invalidQuestions,
  labelsOf,
  located,
  openQuestionFile,
  questionsIn,
  structureIn,
} from "@credalgraph/runs/internal";
import type { Subject } from "../asking/request.ts";

export interface Item extends Subject {
  id: string;
  /** The spellings of each distinct right answer. */
  answers: string[][];
  /** Undefined if the row gives neither this nor any answer. */
  ambiguous: boolean | undefined;
  /** The true distribution over `answers`, if the row gives it. */
  probabilities: number[] | undefined;
}

export interface Dataset {
  name: string;
  path: string;
  items: Item[];
}

export interface Reading extends QuestionFileOptions {
  /** For rows that list none. */
  candidates: CandidateList | undefined;
  /** Throws an `InputError` if the question cannot be asked. */
  check(subject: Subject): void;
}

/** Reads any question file, and its columns `ambiguous` and `probabilities` too. */
export async function readDataset(path: string, reading: Reading): Promise<Dataset> {
  const subjectOf = ({ question, candidates = reading.candidates }: Question): Subject => {
    if (typeof question === "string") return { question, candidates };
    throw invalidQuestions("A study takes questions as text, not as messages.");
  };
  const file = await openQuestionFile(path, {
    ...reading,
    candidates: reading.candidates && labelsOf(reading.candidates),
    check: (question) => reading.check(subjectOf(question)),
  });
  const items: Item[] = [];
  for await (const { question, spellings, record } of questionsIn(file)) {
    try {
      items.push({ id: question.id, ...subjectOf(question), ...truthOf(spellings, record) });
    } catch (error) {
      throw located(`${path}, question ${quote(question.id)}`, error);
    }
  }
  return { name: printable(basename(path).replace(/\.\w+$/, "")), path, items };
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
