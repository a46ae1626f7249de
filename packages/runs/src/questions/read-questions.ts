import { existsSync, statSync } from "node:fs";
import { warn } from "@credalgraph/agents/offline";
import { printable, quote } from "@credalgraph/core/internal";
import { located } from "../files/file-error.ts";
import { readText } from "../files/text.ts";
import { type Columns, checkColumns, type Entry, invalidQuestions } from "./columns.ts";
import { jsonEntries } from "./json-entries.ts";
import { type Expectations, type Question, toQuestion } from "./question.ts";
import { tableEntries } from "./table-entries.ts";

const FAULTS_SHOWN = 50;

export interface ReadQuestionsOptions extends Expectations {
  columns?: Columns | undefined;
  /** Takes each warning about the file. By default they are emitted as Node.js warnings. */
  onWarning?: ((message: string) => void) | undefined;
}

/**
 * Streams the questions of a CSV, TSV, JSON or JSON Lines file. It reads on past a faulty row, and
 * at the end throws one error that names the row and column of each fault.
 *
 * @example
 * const questions = readQuestions("tickets.csv", { columns: { question: "Body" } });
 * for await (const { id, question } of questions) console.log(id, question);
 */
export async function* readQuestions(
  path: string,
  {
    columns = {},
    onWarning = (message) => warn("question-file", message),
    ...expected
  }: ReadQuestionsOptions = {},
): AsyncIterable<Question> {
  checkColumns(columns);
  const ids = new Set<string>();
  const faults: string[] = [];
  let [rows, faultCount] = [0, 0];
  for await (const entry of entriesOf(path, columns, onWarning)) {
    const { question, faults: found } = toQuestion(entry, ++rows, expected);
    if (question && ids.has(question.id)) found.push(repeatedId(entry, question.id));
    faultCount += found.length;
    faults.push(...found.slice(0, FAULTS_SHOWN - faults.length));
    if (!question || found.length > 0) continue;
    ids.add(question.id);
    yield question;
  }
  if (rows === 0) throw invalidQuestions(`${printable(path)} has no questions. Add some.`);
  if (faultCount === 0) return;
  if (faultCount > faults.length) faults.push(`and ${faultCount - faults.length} more.`);
  const heading = `${printable(path)} has ${faultCount === 1 ? "a fault" : `${faultCount} faults`}:`;
  throw invalidQuestions([heading, ...faults].join("\n  "));
}

function repeatedId({ place, cells }: Entry, id: string): string {
  const column = quote(cells.id[0]?.column ?? "id");
  return `${place}, column ${column}: An earlier row has the id ${quote(id)} too. Change one.`;
}

async function* entriesOf(
  path: string,
  columns: Columns,
  onWarning: (message: string) => void,
): AsyncGenerator<Entry> {
  const sample = await startOf(path);
  if (!sample.trim()) return;
  const isJson = /^\s*(\{\s*["}]|\[\s*[{"\]])/.test(sample) || /\.(nd)?jsonl?$/i.test(path);
  try {
    yield* (isJson ? jsonEntries : tableEntries)(path, sample, columns, onWarning);
  } catch (error) {
    throw located(path, error);
  }
}

async function startOf(path: string): Promise<string> {
  if (existsSync(path) && statSync(path).isFIFO()) {
    throw invalidQuestions(`${printable(path)} is a pipe, and is read twice. Save it as a file.`);
  }
  for await (const chunk of readText(path)) return chunk;
  return "";
}
