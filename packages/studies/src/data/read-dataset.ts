import { basename } from "node:path";
import { printable, quote, sum } from "@credalgraph/core/internal";
import type { Question } from "@credalgraph/runs";
import { readQuestions } from "@credalgraph/runs";
import type { CandidateList } from "@credalgraph/runs/internal";
import {
  folded,
  invalidQuestions,
  isRecord,
  labelsOf,
  labelText,
  located,
  matchLabel,
  parseJson,
  readLines,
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

export interface Reading {
  /** For rows that list none. */
  candidates: CandidateList | undefined;
  /** Throws an `InputError` if the question cannot be asked. */
  check(subject: Subject): void;
}

type Fields = Map<string, unknown>;

/** Reads any question file. Several answers to a question need JSON Lines, which keep them apart. */
export async function readDataset(path: string, reading: Reading): Promise<Dataset> {
  const subjectOf = ({ question, candidates = reading.candidates }: Question): Subject => {
    if (typeof question === "string") return { question, candidates };
    throw invalidQuestions("A study takes questions as text, not as messages.");
  };
  const questions: Question[] = [];
  const candidates = reading.candidates && labelsOf(reading.candidates);
  const check = (question: Question) => reading.check(subjectOf(question));
  for await (const question of readQuestions(path, { candidates, check })) questions.push(question);

  const rows = await jsonRows(path, questions.length);
  const items = questions.map((question, i) => {
    try {
      const subject = subjectOf(question);
      return { id: question.id, ...subject, ...truthOf(question, subject, rows?.[i]) };
    } catch (error) {
      throw located(`${path}, question ${quote(question.id)}`, error);
    }
  });
  return { name: printable(basename(path).replace(/\.\w+$/, "")), path, items };
}

/** The fields of each row, or null if the file is not JSON Lines with one question a line. */
async function jsonRows(path: string, count: number): Promise<Fields[] | null> {
  const rows: Fields[] = [];
  for await (const { text } of readLines(path)) {
    const row = attempt(() => parseJson(text));
    if (!isRecord(row)) return null;
    rows.push(new Map(Object.entries(row).map(([key, value]) => [folded(key), value])));
  }
  return rows.length === count && rows.every((row) => row.has("question")) ? rows : null;
}

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function truthOf(question: Question, subject: Subject, row: Fields | undefined) {
  if (!row && question.answers.length > 1) {
    throw invalidQuestions("Only JSON Lines can give a study several answers. Save the file so.");
  }
  const stated = row?.get("ambiguous") ?? undefined;
  if (stated !== undefined && typeof stated !== "boolean") {
    throw invalidQuestions(`"ambiguous" is ${quote(stated)}. Give true or false.`);
  }
  const listed = answersIn(row?.get("answers"), subject) ?? question.answers.map((each) => [each]);
  // An unambiguous question has one answer, so all that it lists are spellings.
  const answers = stated === false && listed.length > 1 ? [listed.flat()] : listed;
  const ambiguous = stated ?? (answers.length > 0 ? answers.length > 1 : undefined);
  return { answers, ambiguous, probabilities: sharesIn(row?.get("probabilities"), answers.length) };
}

function answersIn(value: unknown, { candidates }: Subject): string[][] | undefined {
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const labels = candidates ? labelsOf(candidates) : [];
  const spelt = (text: string) => matchLabel(text, labels) ?? text.trim();
  const answers = value.map((answer) => [answer].flat().map(labelText).map(spelt).filter(Boolean));
  if (answers.every((spellings) => spellings.length > 0)) return answers;
  throw invalidQuestions("One of the answers is empty. Remove it.");
}

/** Counts will do as well as probabilities. */
function sharesIn(value: unknown, answers: number): number[] | undefined {
  if (value === undefined || value === null) return undefined;
  const isWeight = (each: unknown) => Number.isFinite(each) && (each as number) >= 0;
  if (Array.isArray(value) && value.length === answers && value.every(isWeight) && sum(value) > 0) {
    return value.map((weight) => weight / sum(value));
  }
  throw invalidQuestions(
    `"probabilities" must hold a number, 0 or more, for each of the ${answers} answers, and not only zeros.`,
  );
}
