import type { PanelInput } from "@credalgraph/agents";
import { invalidQuestions, isBlank, quote } from "@credalgraph/core/helpers";
import { cellText, KINDS, type KindInput, kindAskedBy } from "@credalgraph/core/kinds";
import { checkLabel, finalAnswer } from "@credalgraph/core/text";
import { idText } from "../labels.ts";
import { groupOf } from "../rows/groups.ts";
import { type CandidateList, type Choice, candidateList } from "./candidate-list.ts";
import type { Cell } from "./columns.ts";
import { candidateNamed, NOTATIONS, type Notation, type Offer } from "./notation.ts";
import { type Offered, readLabelCells, readOffer } from "./offer.ts";
import { readRecordLabels } from "./record-labels.ts";
import type { Row } from "./row.ts";

export interface Question extends PanelInput {
  id: string;
  /** The row's own. Without them the panel's apply, and without those it is open-ended. */
  candidates?: CandidateList | undefined;
  /** The right answer. An open-ended question may have several, or several spellings of one. */
  answers: string[];
  /** What the user's present system said. */
  baseline?: string | undefined;
  /** Questions that share one are one trial. */
  group?: string | undefined;
}

/**
 * A row's question, with the spellings of each distinct answer, unless a cell cannot be read.
 * `ordinal` is its id if it has none.
 */
export function readQuestion(row: Row, ordinal: number) {
  if (row.record.fault) return undefined;
  const { columns, options } = row.file;
  const { defaultQuestion } = KINDS[kindAskedBy(columns as KindInput, true)];
  const id = row.read("id", ([cell]) => cell && idIn(cell)) ?? String(ordinal);
  const text = row.read("question", (cells) => questionIn(cells, defaultQuestion));
  const offered = readOffer(row);
  const group = row.readFilled("group", (group) => groupOf({ group }));
  const instructions = row.readFilled("instructions", cellText)?.trim();
  const cells = options.schema ? undefined : readLabelCells(row, offered);
  if (row.faults.length > 0) return undefined;

  const { spellings, ...labels } = cells
    ? nameLabels(row, offered, cells)
    : readRecordLabels(row, options.schema!);
  const question: Question = {
    id,
    question: text!,
    candidates: offered.own && candidateList(offered.own),
    ...labels,
    ...(group && { group }),
    ...(instructions && { instructions }),
    ...offered.kindInput,
  };
  row.read("question", () => options.check?.(question));
  return { question, spellings, record: row.record };
}

function idIn({ value }: Cell): string {
  if (isBlank(value)) throw invalidQuestions("The id is empty. Give each row one of its own.");
  return idText(value).trim();
}

function questionIn(cells: (Cell | undefined)[], otherwise?: string): PanelInput["question"] {
  const values = cells.map((cell) => cell?.value).filter((value) => !isBlank(value));
  if (values.length === 1 && Array.isArray(values[0])) return values[0];
  const text = values.map((value) => cellText(value).trim()).join("\n\n") || otherwise;
  if (text) return text;
  throw invalidQuestions("The question is empty. Write it, or remove the row.");
}

/** Turns a row's labels into the candidates that they name. */
function nameLabels(row: Row, { own, offer }: Offered, cells: ReturnType<typeof readLabelCells>) {
  const { columns, notations, options } = row.file;
  const named = (field: "answer" | "answers") =>
    row.read(field, () =>
      cells[field].map((each) => each.map((label) => answerNamed(label, offer, notations.answer))),
    ) ?? [];
  // With no column of answers, the candidates' scores are the key.
  const readsScores = !columns.answer && !columns.answers && options.columns?.answer === undefined;
  const [one, several] = [readsScores ? topScoring(own) : named("answer"), named("answers")];
  const answers = [...one, ...several].flat();
  if (offer && new Set(answers).size > 1) {
    row.remarks.push(
      "Several candidates are right, and any one of them alone counts as right. If all must be chosen, ask about each in a row of its own.",
    );
  }
  const said = offer && cells.baseline && candidateNamed(cells.baseline, offer, notations.baseline);
  const baseline = said ?? cells.baseline?.trim();
  return { answers, baseline, spellings: several.length > 0 ? several : one };
}

function answerNamed(label: string, offer: Offer | undefined, as: Notation): string {
  if (!offer) return finalAnswer(label) ?? label.trim();
  const named = candidateNamed(label, offer, as);
  if (named !== undefined) return named;
  if (as === "text") {
    return checkLabel(label.trim(), { candidates: offer.candidates }, "invalid-questions");
  }
  throw invalidQuestions(
    `The answer ${quote(label)} is not a candidate, since this file's answers are ${NOTATIONS[as].meaning}. Write it as the others are.`,
  );
}

function topScoring(choices: readonly Choice[] = []): string[][] {
  const top = Math.max(...choices.map(({ score = 0 }) => score));
  return choices.filter(({ score }) => score && score === top).map(({ text }) => [text!]);
}
