import { isRecord } from "../files/json.ts";
import { scalarText } from "../labels.ts";
import { invalidQuestions } from "./columns.ts";

/** Labels, or labels with their descriptions. */
export type CandidateList = string[] | Record<string, string>;

/** The first of these that a cell holds divides it. */
const SEPARATORS = ["\n", "|", ";", ","];
/** A string as Python prints it in a list, which is how pandas saves one. */
const PYTHON_STRING = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** Reads one cell or JSON value that holds all of a row's candidates. */
export function candidateList(value: unknown): CandidateList {
  const list = typeof value === "string" ? fromText(value.trim()) : value;
  if (Array.isArray(list)) return list.map(labelText);
  if (!isRecord(list)) throw invalidQuestions("This is no list. Give two or more candidates.");
  return Object.fromEntries(Object.entries(list).map(([label, text]) => [label, labelText(text)]));
}

export function labelsOf(list: Readonly<CandidateList>): string[] {
  return Array.isArray(list) ? list : Object.keys(list);
}

export function labelText(value: unknown): string {
  const text = scalarText(value);
  if (text === undefined) throw invalidQuestions("This is not text. Give a string or a number.");
  return text;
}

function fromText(text: string): unknown {
  if (/^(\[.*\]|\{.*\})$/s.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      const isPythonList = /^\[[\s,]*\]$/.test(text.replace(PYTHON_STRING, ""));
      if (isPythonList) return Array.from(text.matchAll(PYTHON_STRING), pythonString);
      throw invalidQuestions('This list cannot be read. Write it as JSON: ["yes", "no"].');
    }
  }
  const separator = SEPARATORS.find((each) => text.includes(each)) ?? "\n";
  return text
    .split(separator)
    .map((label) => label.trim())
    .filter(Boolean);
}

function pythonString([, single, double]: RegExpMatchArray): string {
  const escapes: Record<string, string> = { n: "\n", t: "\t" };
  return (single ?? double!).replace(/\\([nt'"\\])/g, (_, letter) => escapes[letter] ?? letter);
}
