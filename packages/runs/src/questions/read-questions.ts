import { warn } from "@credalgraph/agents/offline";
import { cached, invalidQuestions, printable, quote, within } from "@credalgraph/core/helpers";
import { checkedIn } from "./columns.ts";
import type { ReadQuestionsOptions } from "./options.ts";
import { type Question, readQuestion } from "./question.ts";
import { openQuestionFile, type QuestionFile } from "./question-file.ts";
import { Row } from "./row.ts";

const FAULTS_SHOWN = 50;

/**
 * Streams the questions of a CSV, TSV, JSON, JSON Lines or Excel file. It reads on past a faulty
 * row, and at the end throws one error that names the row and column of each fault.
 *
 * @example
 * const questions = readQuestions("tickets.csv", { columns: { question: "Body" } });
 * for await (const { id, question } of questions) console.log(id, question);
 */
export async function* readQuestions(
  path: string,
  options: ReadQuestionsOptions = {},
): AsyncIterable<Question> {
  const file = await openQuestionFile(path, options);
  for await (const { question } of questionsIn(file, options)) yield question;
}

type Listeners = Pick<ReadQuestionsOptions, "onWarning"> & { onSkip?: () => void };

/** Streams a file's good rows. `onSkip` is called for each that `skipFaulty` leaves out. */
export async function* questionsIn(file: QuestionFile, listeners: Listeners = {}) {
  const { columns, options } = file;
  const { onWarning = (message) => warn("question-file", message), onSkip } = listeners;
  const name = printable(file.path);
  for (const warning of file.warnings) onWarning(warning);
  const headers = Object.values(columns).flat();
  const ids = new Set<string>();
  const faults: string[] = [];
  const remarks = new Map<string, { place: string; rows: number }>();
  let [rows, faultCount] = [0, 0];
  let isGuessInDoubt = false;
  for await (const record of file.records()) {
    const row = new Row(checkedIn(headers, record), file);
    const read = within(file.path, () => readQuestion(row, ++rows));
    if (read && row.faults.length === 0) row.read("id", () => claim(read.question.id, ids));
    if (!read || row.faults.length > 0) {
      faultCount += row.faults.length;
      isGuessInDoubt ||= file.isGuessed && row.faultyFields.has("answer");
      faults.push(...row.faults.slice(0, FAULTS_SHOWN - faults.length));
      if (!options.skipFaulty) continue;
      onWarning(`Skipped ${name}, ${row.faults.join(" Also ")}`);
      onSkip?.();
      continue;
    }
    for (const remark of row.remarks) {
      cached(remarks, remark, () => ({ place: record.place, rows: 0 })).rows++;
    }
    yield read;
  }
  for (const [remark, { place, rows }] of remarks) {
    onWarning(`${name}, ${place}${rows > 1 ? ` and ${rows - 1} more` : ""}: ${remark}`);
  }
  if (rows === 0) throw invalidQuestions(`${name} has no questions. Add some.`);
  if (faultCount === 0 || (options.skipFaulty && ids.size > 0)) return;

  if (faultCount > faults.length) faults.push(`and ${faultCount - faults.length} more.`);
  const count = faultCount === 1 ? "a fault" : `${faultCount} faults`;
  const hint = ids.size > 0 ? " (--skip-faulty leaves such rows out)" : "";
  if (isGuessInDoubt) {
    const guess = columns.candidates!.map(quote).join(", ");
    faults.push(`Candidates were taken from ${guess}. To read none, add "--column candidates=".`);
  }
  throw invalidQuestions([`${name} has ${count}${hint}:`, ...faults].join("\n  "));
}

function claim(id: string, ids: Set<string>): void {
  if (ids.has(id))
    throw invalidQuestions(`An earlier row has the id ${quote(id)} too. Change one.`);
  ids.add(id);
}
