import { warn } from "@credalgraph/agents/offline";
import { defined, parse, printable, quote } from "@credalgraph/core/helpers";
import { asksForProposals, CELL_NAMES } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import { located } from "../files/file-error.ts";
import {
  checkColumns,
  checkedIn,
  type FileRecord,
  invalidQuestions,
  type Records,
} from "./columns.ts";
import { type ColumnMap, mapColumns } from "./map-columns.ts";
import { NOTATION_NAMES, type Notation, NotationTally } from "./notation.ts";
import { type QuestionFileOptions, QuestionFileOptionsSchema } from "./options.ts";
import {
  type Expectations,
  type Notations,
  offerOf,
  type Question,
  toQuestion,
} from "./question.ts";
import {
  type Conventions,
  conventionsOf,
  mapRecordColumns,
  NOT_OF_A_RECORD,
  recordLabelsIn,
} from "./record-labels.ts";
import { openRecords } from "./records.ts";
import { Row } from "./row.ts";
import { type Separators, separatorOf } from "./separators.ts";

const FAULTS_SHOWN = 50;

export interface ReadQuestionsOptions extends QuestionFileOptions, Expectations {
  /** Takes each warning about the file. By default they are emitted as Node.js warnings. */
  onWarning?: ((message: string) => void) | undefined;
}

/** A file about which all has been decided, so that it reads the same each time. */
export interface QuestionFile extends ColumnMap {
  path: string;
  records: Records;
  notations: Notations;
  separators: Separators;
  conventions: Conventions;
  options: QuestionFileOptions & Expectations;
}

interface Read {
  question: Question;
  /** Of each distinct right answer. */
  spellings: string[][];
  record: FileRecord;
}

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

/** Goes through a file to learn which columns hold what, and how its labels name candidates. */
export async function openQuestionFile(
  path: string,
  options: QuestionFile["options"],
): Promise<QuestionFile> {
  parse(QuestionFileOptionsSchema, options, "invalid-options", "Options for the question file");
  const { columns = {}, schema } = options;
  checkColumns(columns);
  const { records, warnings } = await openRecords(path, options);
  try {
    const map = schema
      ? await mapRecordColumns(records, columns, schema)
      : await mapColumns(records, columns, !asksForProposals(options));
    const separators = {
      candidates: await separatorOf(records, map.columns.candidates),
      answers: await separatorOf(records, map.columns.answers),
    };
    const { notations, notes } = await notationsOf(records, map, separators, options);
    return {
      ...map,
      path,
      records,
      notations,
      separators,
      conventions: schema ? await conventionsOf(records, map.columns, schema) : new Map(),
      options,
      warnings: [...warnings, ...map.warnings, ...notes],
    };
  } catch (error) {
    throw located(path, error);
  }
}

async function notationsOf(
  records: Records,
  { columns, isOutranked }: ColumnMap,
  separators: Separators,
  options: QuestionFile["options"],
): Promise<{ notations: Notations; notes: string[] }> {
  const own = columns.candidates;
  // Beside a row's own list, 0 is no "no". Beside a list that is ignored, a position is one in that.
  const tried = NOTATION_NAMES.filter((as) =>
    isOutranked ? as === "text" : !own || as !== "boolean",
  );
  const [answers, baselines] = [new NotationTally(tried), new NotationTally(NOTATION_NAMES)];
  const isLabelled = Boolean(columns.answer ?? columns.answers);
  const isJudged = CELL_NAMES.some((name) => columns[name] || name in defined(options));
  if (
    !options.schema &&
    (own || options.candidates || isJudged) &&
    (isLabelled || columns.baseline)
  ) {
    for await (const record of records()) {
      const row = new Row(record, columns, separators);
      const offer = !row.faultyFields.has("candidates") && offerOf(row, options);
      if (!offer) continue;
      const labels = Object.values(row.labels).flat(2);
      for (const label of labels) answers.add(label, offer, record.place);
      if (row.baseline) baselines.add(row.baseline, offer, record.place);
    }
  }
  const prefersText = own?.every((header) => folded(header) === "candidates") ?? true;
  const answer = options.answersAs ?? answers.decide(prefersText);
  // A baseline need not be a candidate, so it is no reason to guess further.
  const others: Notation[] = own && own.length > 1 ? ["text", "letter"] : ["text"];
  const readsScores = !isLabelled && options.columns?.answer === undefined;
  return {
    notations: { answer, baseline: baselines.best([answer, ...others]), readsScores },
    notes: options.answersAs || answer === "text" ? [] : [answers.describe(answer)],
  };
}

/** Streams a file's good rows. `onSkip` is called for each that `skipFaulty` leaves out. */
export async function* questionsIn(
  file: QuestionFile,
  {
    onWarning = (message) => warn("question-file", message),
    onSkip,
  }: Pick<ReadQuestionsOptions, "onWarning"> & { onSkip?: (() => void) | undefined } = {},
): AsyncGenerator<Read> {
  const { columns, notations, options } = file;
  const name = printable(file.path);
  for (const warning of file.warnings) onWarning(warning);
  const headers = Object.values(columns).flat();
  const ownColumns = options.schema ? { ...columns, ...NOT_OF_A_RECORD } : columns;
  const ids = new Set<string>();
  const faults: string[] = [];
  const remarks = new Map<string, { place: string; rows: number }>();
  let [rows, faultCount] = [0, 0];
  let isGuessInDoubt = false;
  for await (const record of file.records()) {
    const row = new Row(checkedIn(headers, record), ownColumns, file.separators);
    const read = toQuestion(row, ++rows, notations, options);
    if (read && options.schema)
      Object.assign(read.question, recordLabelsIn(row, columns, options.schema, file.conventions));
    if (read) row.attempt("id", () => claim(read.question.id, ids));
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
      if (!remarks.has(remark)) remarks.set(remark, { place: record.place, rows: 0 });
      remarks.get(remark)!.rows++;
    }
    yield { ...read, record };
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
