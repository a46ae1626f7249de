// What a row offers, and how it labels that. What a label names is decided for the whole file.

import { invalidQuestions, isBlank, isObject, pick } from "@credalgraph/core/helpers";
import { checkCandidates } from "@credalgraph/core/internal";
import { CELL_NAMES, CELLS, cellText, KINDS, kindAskedBy, kindOf } from "@credalgraph/core/kinds";
import { type Choice, candidateList, choicesIn, labelsOf } from "./candidate-list.ts";
import { listIn, splitList, structureIn } from "./cell-text.ts";
import { type Cell, type Field, stepsOf } from "./columns.ts";
import type { Offer } from "./notation.ts";
import type { Row } from "./row.ts";

export type Offered = ReturnType<typeof readOffer>;

/** A row's own candidates and cells of its kind, and all that it offers, unless it is open-ended. */
export function readOffer(row: Row) {
  const { candidates, noneOfThese } = row.file.options;
  const own = row.read("candidates", (cells) => ownChoices(cells, row));
  // A row's own cells come before what is given for the whole file.
  const kindInput = pick(row.file.options, CELL_NAMES);
  for (const name of CELL_NAMES.filter((name) => row.file.columns[name])) {
    const given = row.read(name, (cells) => {
      const value = cells.length > 1 ? cells.map((cell) => cell?.value) : cells[0]?.value;
      return CELLS[name].read(value, structureIn(value));
    });
    if (given !== undefined) Object.assign(kindInput, { [name]: given });
  }
  const kind = KINDS[kindAskedBy(kindInput, candidates)];
  const fixed = row.read(kind.inputs.at(-1) as Field, () => kind.frame(kindInput));
  const choices = own ?? candidates?.map((text) => ({ text }));
  let offer: Offer | undefined;
  if (fixed) offer = { ...fixed, noneOfThese: undefined, choices: [] };
  else if (choices) {
    const listed = labelsOf(candidateList(choices));
    offer = { candidates: noneOfThese ? [...listed, noneOfThese] : listed, noneOfThese, choices };
  }
  return { own, kindInput, offer };
}

function ownChoices(cells: (Cell | undefined)[], row: Row): Choice[] | undefined {
  if (cells.every((cell) => isBlank(cell?.value))) return undefined;
  const choices =
    cells.length === 1
      ? choicesIn(cells[0]!.value, row.file.separators.candidates)
      : cells.map((cell) => ({
          text: isBlank(cell?.value) ? undefined : cellText(cell!.value),
          key: cell && !row.record.hasNoHeader ? stepsOf(cell.column).at(-1) : undefined,
        }));
  const texts = choices.flatMap(({ text }) => text ?? []);
  const labels = labelsOf(candidateList(choices));
  checkCandidates(labels.length > 1 ? labels : texts);
  if (labels.some(isBlank)) throw invalidQuestions("A candidate is empty. Remove it.");
  if (labels.length < texts.length) {
    row.remarks.push("A candidate is listed twice, and the repeat is dropped.");
  }
  return choices;
}

/** `answer` and `answers` hold the spellings of each distinct answer. */
export function readLabelCells(row: Row, { own, offer }: Offered) {
  if (offer && kindOf(offer).filter) {
    // A list then gives each item an answer, and is no list of answers that are all right.
    const whole = (value: unknown) =>
      kindOf(offer).readLabel(offer, structureIn(value), "invalid-questions");
    const label = row.readFilled("answer", whole);
    const answer = label === undefined ? [] : [[label]];
    return { answer, answers: [], baseline: row.readFilled("baseline", whole) };
  }
  return {
    answer: row.readFilled("answer", (value) => [spellingsIn(value, row, Boolean(own))]) ?? [],
    answers: row.readFilled("answers", (value) => answersIn(value, row)) ?? [],
    baseline: row.readFilled("baseline", cellText),
  };
}

function spellingsIn(value: unknown, { record, remarks }: Row, hasChoices: boolean): string[] {
  if (typeof value !== "string") return textsIn(value);
  const list = structureIn(value);
  // "[0, 1]" is an interval, and in JSON a list would not have been quoted.
  if (!Array.isArray(list) || !list.every((each) => typeof each === "string")) return [value];
  if (list.length === 0 || hasChoices) return [value];
  remarks.push(
    record.isText
      ? "The answer is a list, and each of its items counts as right."
      : "The answer is text that looks like a list. To read it as one, name its column in --column answers=HEADER.",
  );
  return record.isText ? textsIn(list) : [value];
}

function answersIn(value: unknown, { file, remarks }: Row): string[][] {
  const list = listIn(value);
  if (Array.isArray(list)) return list.map(textsIn);
  if (typeof list !== "string") return [textsIn(list)];
  const answers = splitList(list, file.separators.answers, true);
  if (file.separators.answers === "," && answers.length > 1) {
    remarks.push(
      "The answers are split at their commas. To keep a cell whole, name its column in --column answer=HEADER.",
    );
  }
  return answers.map((answer) => [answer]);
}

/** One spelling or a list of them, each perhaps under `text`, as in SQuAD. */
function textsIn(value: unknown): string[] {
  const held = (each: unknown) => (isObject(each) ? each.text : each);
  const texts = [held(value)].flat().map((each) => cellText(held(each)));
  return texts.filter((text) => !isBlank(text));
}
