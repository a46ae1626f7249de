// Which column holds each field. All that is guessed about columns is guessed here, once for a file.

import { InputError, invalidQuestions, isObject, quote } from "@credalgraph/core/helpers";
import { CELL_NAMES, KINDS, type KindInput, kindAskedBy } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import { choicesIn } from "./candidate-list.ts";
import { structureIn } from "./cell-text.ts";
import {
  type Columns,
  cellAt,
  FIELDS,
  type Field,
  type FileRecord,
  headersOf,
  namedHeaders,
  ON_REQUEST,
  type Records,
  stepsOf,
} from "./columns.ts";

const LISTS = ["choices", "options", "question.choices"];
/** "A", or "option_a", "options.A" and "choice 1". */
const SERIES = /^(?:(?:choice|option)s?[ ._-]?([a-z]|\d\d?)|([a-z]))$/;
/** Objects whose keys are data, such as candidates, would otherwise add names without end. */
const MOST_NAMES = 1000;

export type ColumnMap = Awaited<ReturnType<typeof mapColumns>>;

/** Gives the `columns` of each field that the file has, and as `ignored` all its others. */
export async function mapColumns(records: Records, given: Columns, hasCandidates: boolean) {
  const named = namedHeaders(given);
  const { names, found } = await survey(records, named);
  const taken = [...named, ...named.map((header) => stepsOf(header)[0]!)];
  const free = names.filter((name) => !includes(taken, name));
  const columns: Partial<Record<Field, string[]>> = {};
  const needsQuestion = !KINDS[kindAskedBy(given as KindInput, true)].defaultQuestion;
  for (const field of FIELDS) {
    const headers = headersOf(field, given);
    // A column that is named as another field is not the answer too, nor the group.
    const among = ["answer", "answers", "group"].includes(field) ? free : names;
    const missing = headers.find(
      (each) => !(given[field] ? found.has(each) : includes(among, each)),
    );
    if (missing === undefined && headers.length > 0) columns[field] = headers;
    const isNeeded = (field === "question" && needsQuestion) || given[field];
    if (missing && isNeeded && names.length > 0) throw noColumn(field, missing, names);
  }

  const isOpen = (field: Field) => given[field] === undefined && !columns[field];
  const usual = (wanted: RegExp) => free.filter((name) => wanted.test(folded(name))).slice(0, 1);
  const series = seriesIn(free);
  const list = LISTS.filter((each) => found.has(each) && includes(free, each)).slice(0, 1);
  const isJudged = CELL_NAMES.some((name) => columns[name]);
  const guess = isOpen("candidates") && !isJudged ? (series.length > 1 ? series : list) : [];
  /** The file seems to list candidates, but the panel's are used. */
  const isOutranked = guess.length > 0 && hasCandidates;
  /** The candidates are in columns that nobody named. */
  const isGuessed = guess.length > 0 && !hasCandidates;
  if (isGuessed) columns.candidates = guess;
  const [stem, key] = [usual(/^question\.stem$/), usual(/^answer[ _]?key$/)];
  if (!given.question && stem.length > 0) columns.question = stem;
  if (isOpen("group") && includes(free, "metadata.group")) columns.group = ["metadata.group"];
  if (isOpen("answer") && !columns.answers && !isOutranked && key.length > 0) columns.answer = key;

  const warnings = ON_REQUEST.filter((field) => isOpen(field) && includes(free, field)).map(
    (field) => `The column "${field}" is ignored. To use it, add --column ${field}=${field}.`,
  );
  if (isOutranked) {
    warnings.push(
      `The candidates in ${guess.map(quote).join(", ")} are ignored, since -c or the config gives others. To use them, leave those out.`,
    );
  }
  const ignored = ignoredAmong(names, Object.values(columns).flat());
  return { columns, ignored, isGuessed, isOutranked, warnings };
}

function includes(names: readonly string[], header: string): boolean {
  return names.some((name) => folded(name) === folded(header));
}

async function survey(records: Records, named: readonly string[]) {
  /** Every column, each followed by the paths one step into it. */
  const names = new Set<string>();
  /** The named columns that some record has, and those of `LISTS` that hold a list. */
  const found = new Set<string>();
  let lists: string[] = [];
  for await (const record of records()) {
    const known = names.size;
    for (const [i, name] of record.names.entries()) {
      names.add(name);
      const value = structureIn(record.values[i]);
      if (!isObject(value) || names.size > MOST_NAMES) continue;
      for (const key of Object.keys(value)) names.add(`${name}.${key}`);
    }
    if (names.size > known && known <= MOST_NAMES)
      lists = LISTS.filter((header) => includes([...names], header));
    for (const header of named) if (!found.has(header) && cellAt(header, record)) found.add(header);
    for (const header of lists)
      if (!found.has(header) && holdsList(header, record)) found.add(header);
  }
  return { names: [...names].filter((name) => name.trim()), found };
}

function holdsList(header: string, record: FileRecord): boolean {
  try {
    const cell = cellAt(header, record);
    const [first, second] = cell ? choicesIn(cell.value) : [];
    // An object called "options" is more often a program's settings.
    return (
      second !== undefined &&
      (header !== "options" || (first!.description ?? first!.score) === undefined)
    );
  } catch (error) {
    if (InputError.isInstance(error)) return false;
    throw error;
  }
}

/** The columns A, B, C and on, as far as they go without a gap. */
function seriesIn(names: readonly string[]): string[] {
  const byMark = new Map<string, string>();
  for (const name of names) {
    const [, prefixed, bare] = SERIES.exec(folded(name)) ?? [];
    if (prefixed ?? bare) byMark.set((prefixed ?? bare)!, name);
  }
  const [start, radix] = byMark.has("a") ? [10, 36] : [byMark.has("0") ? 0 : 1, 10];
  const series: string[] = [];
  for (let n = start; byMark.has(n.toString(radix)); n++)
    series.push(byMark.get(n.toString(radix))!);
  return series;
}

/** Names a whole column where none of it is read, and else its parts. */
function ignoredAmong(names: readonly string[], used: readonly string[]): string[] {
  const pathOf = (name: string) => `${folded(stepsOf(name).join("."))}.`;
  const paths = used.map(pathOf);
  const unread = names.filter((name) => {
    const own = pathOf(name);
    return !paths.some((path) => path.startsWith(own) || own.startsWith(path));
  });
  return unread.filter((name) => !name.includes(".") || !unread.includes(stepsOf(name)[0]!));
}

function noColumn(field: Field, header: string, names: readonly string[]): InputError {
  const isPart = (name: string) => name.includes(".") && names.includes(stepsOf(name)[0]!);
  const present = names.toSorted((a, b) => Number(isPart(a)) - Number(isPart(b))).slice(0, 20);
  const orPosition = field === "question" ? ", or with no header by position: question=1" : "";
  return invalidQuestions(
    `There is no column ${quote(header)}, only ${present.map(quote).join(", ")}. Name the right one with --column ${field}=HEADER${orPosition}.`,
  );
}
