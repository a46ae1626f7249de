// Goes through a file to decide all that its rows share, so that it reads the same each time.

import { defined, located, parse } from "@credalgraph/core/helpers";
import { asksForProposals, CELL_NAMES } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import { z } from "zod";
import { isBracketed, SEPARATORS } from "./cell-text.ts";
import { cellAt, checkColumns, type Records } from "./columns.ts";
import { type ColumnMap, mapColumns } from "./map-columns.ts";
import { NOTATION_NAMES, type Notation, tallyNotations } from "./notation.ts";
import { readLabelCells, readOffer } from "./offer.ts";
import { QUESTION_FILE_OPTIONS, type ReadQuestionsOptions } from "./options.ts";
import { conventionsOf, mapRecordColumns } from "./record-labels.ts";
import { openRecords } from "./records.ts";
import { Row } from "./row.ts";

export interface QuestionFile extends ColumnMap {
  path: string;
  options: ReadQuestionsOptions;
  records: Records;
  /** What divides the items in each column of lists. */
  separators: Record<"candidates" | "answers", string>;
  /** For each field of a schema, the decimal marks or the orders of day and month in its column. */
  conventions: ReadonlyMap<string, ReadonlySet<string>>;
  notations: Record<"answer" | "baseline", Notation>;
}

export async function openQuestionFile(path: string, options: ReadQuestionsOptions) {
  parse(z.object(QUESTION_FILE_OPTIONS), options, "invalid-options", "Question file options");
  const { columns = {}, schema, answersAs = "text" } = options;
  checkColumns(columns);
  const { records, warnings } = await openRecords(path, options);
  try {
    const map = schema
      ? await mapRecordColumns(records, columns, schema)
      : await mapColumns(records, columns, !asksForProposals(options));
    const file: QuestionFile = {
      ...map,
      path,
      options,
      records,
      warnings: [...warnings, ...map.warnings],
      separators: {
        candidates: await separatorOf(records, map.columns.candidates),
        answers: await separatorOf(records, map.columns.answers),
      },
      conventions: await conventionsOf(records, map.columns.answer, schema),
      notations: { answer: answersAs, baseline: answersAs },
    };
    if (hasLabelsToName(file)) await chooseNotations(file);
    return file;
  } catch (error) {
    throw located(path, error);
  }
}

/** The separator that most of a column's cells hold, or the comma if none holds any. */
async function separatorOf(records: Records, headers: string[] = []): Promise<string> {
  const counts = SEPARATORS.map(() => 0);
  for await (const record of headers.length === 1 ? records() : []) {
    const value = cellAt(headers[0]!, record)?.value;
    if (typeof value !== "string" || isBracketed(value)) continue;
    for (const [i, each] of SEPARATORS.entries()) if (value.trim().includes(each)) counts[i]!++;
  }
  return SEPARATORS[counts.indexOf(Math.max(1, ...counts))] ?? ",";
}

function hasLabelsToName({ columns, options }: QuestionFile): boolean {
  const isLabelled = Boolean(columns.answer ?? columns.answers ?? columns.baseline);
  const isGiven = (name: string) => name in columns || name in defined(options);
  return isLabelled && !options.schema && ["candidates", ...CELL_NAMES].some(isGiven);
}

async function chooseNotations(file: QuestionFile): Promise<void> {
  const own = file.columns.candidates;
  // Beside a row's own list, 0 is no "no". Beside a list that is ignored, a position is one in that.
  const tried = NOTATION_NAMES.filter((as) =>
    file.isOutranked ? as === "text" : !own || as !== "boolean",
  );
  const [answers, baselines] = [tallyNotations(tried), tallyNotations(NOTATION_NAMES)];
  for await (const record of file.records()) {
    if (record.fault) continue;
    const row = new Row(record, file);
    const offered = readOffer(row);
    if (!offered.offer || row.faultyFields.has("candidates")) continue;
    const { baseline, ...labels } = readLabelCells(row, offered);
    for (const label of Object.values(labels).flat(2))
      answers.add(label, offered.offer, record.place);
    if (baseline) baselines.add(baseline, offered.offer, record.place);
  }
  const prefersText = own?.every((header) => folded(header) === "candidates") ?? true;
  const answer = file.options.answersAs ?? answers.decide(prefersText);
  if (!file.options.answersAs && answer !== "text") file.warnings.push(answers.describe(answer));
  // A baseline need not be a candidate, so it is no reason to guess further.
  const others: Notation[] = own && own.length > 1 ? ["text", "letter"] : ["text"];
  file.notations = { answer, baseline: baselines.best([answer, ...others]) };
}
