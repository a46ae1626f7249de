import { invalidQuestions, isBlank, isObject, scalarText } from "@credalgraph/core/helpers";
import { cellText } from "@credalgraph/core/kinds";
import { listIn, SEPARATORS, splitList } from "./cell-text.ts";

/** Labels, or labels with their descriptions. */
export type CandidateList = string[] | Record<string, string>;

/** A candidate at its position in the file, which is what letters and indexes count. */
export interface Choice {
  /** Undefined for an empty column. */
  text: string | undefined;
  /** What the file calls it: its own label, or its column's header. */
  key?: string | undefined;
  description?: string;
  /** How right the file says that it is, from 0 to 1. */
  score?: number;
}

/** Reads one cell or JSON value that holds all of a row's candidates. */
export function choicesIn(value: unknown, separator?: string): Choice[] {
  const list = listIn(value);
  if (typeof list === "string") {
    const used = separator ?? SEPARATORS.find((each) => list.includes(each)) ?? ",";
    // "100,200,300" is three candidates, and "1,000, 2,000" is two.
    return splitList(list, used, list.includes(", ")).map((text) => ({ text }));
  }
  if (Array.isArray(list))
    return list.map((item) => choiceIn(isObject(item) ? item : { text: item }));
  if (!isObject(list)) throw invalidQuestions("This is no list. Give two or more candidates.");

  const { text, label, choices, labels } = list;
  if (Array.isArray(text) && Array.isArray(label) && text.length === label.length) {
    return text.map((each, i) => choiceIn({ text: each, label: label[i] }));
  }
  const isParallel =
    Array.isArray(choices) && Array.isArray(labels) && choices.length === labels.length;
  const pairs = isParallel
    ? choices.map((each, i) => [cellText(each), labels[i]] as const)
    : Object.entries(list);
  // An answer key must never be shown to the members as descriptions.
  if (pairs.every(([, each]) => isScore(each))) {
    return pairs.map(([text, score]) => ({ text, score: Number(score) }));
  }
  return pairs.map(([text, description]) => ({ text, description: cellText(description) }));
}

/** What the members are given: the choices without their gaps and repeats. */
export function candidateList(choices: readonly Choice[]): CandidateList {
  const texts = choices.flatMap(({ text }) => text ?? []);
  if (choices[0]?.description === undefined) return [...new Set(texts)];
  return Object.fromEntries(choices.map(({ text, description }) => [text, description]));
}

export function labelsOf(list: Readonly<CandidateList>): string[] {
  return Array.isArray(list) ? list : Object.keys(list);
}

function choiceIn({ text, label }: Record<string, unknown>): Choice {
  return { text: cellText(text), key: scalarText(label) };
}

function isScore(value: unknown): boolean {
  return !isBlank(value) && typeof value !== "object" && Number(value) >= 0 && Number(value) <= 1;
}
