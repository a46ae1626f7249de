import type { PanelInput } from "@credalgraph/agents";
import { pick, quote } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import { CELL_NAMES, KINDS, kindAskedBy } from "@credalgraph/core/kinds";
import { checkLabel, finalAnswer } from "@credalgraph/core/text";
import { type CandidateList, type Choice, candidateList, labelsOf } from "./candidate-list.ts";
import type { Field } from "./columns.ts";
import { invalidQuestions } from "./columns.ts";
import { candidateNamed, NOTATIONS, type Notation, type Offer } from "./notation.ts";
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

/** What a row is read against. */
export interface Expectations extends Pick<PanelInput, "scale" | "passAt"> {
  /** For rows that list none. */
  candidates?: readonly string[] | undefined;
  /** A further candidate in every row, which an answer may name. */
  noneOfThese?: string | undefined;
  /** Makes every row a record, whose right answer is read as JSON. */
  schema?: JsonSchema | undefined;
  /** Throws an `InputError` if the question cannot be asked. */
  check?: ((question: Question) => void) | undefined;
}

/** How a file writes its labels. */
export interface Notations {
  answer: Notation;
  baseline: Notation;
  /** With no column of answers, the candidates' scores are the key. */
  readsScores: boolean;
}

/** Undefined for an open-ended row. */
export function offerOf(row: Row, expected: Expectations): Offer | undefined {
  const { candidates, noneOfThese } = expected;
  const input = kindInputOf(row, expected);
  const kind = KINDS[kindAskedBy(input, candidates)];
  const fixed = row.attempt(kind.inputs.at(-1) as Field, () => kind.frame(input));
  if (fixed) return { ...fixed, noneOfThese: undefined, choices: [] };
  const choices = row.choices ?? candidates?.map((text) => ({ text }));
  if (!choices) return undefined;
  const listed = labelsOf(candidateList(choices));
  return { candidates: noneOfThese ? [...listed, noneOfThese] : listed, noneOfThese, choices };
}

/** A row's own cells come before what is given for the whole file. */
function kindInputOf(row: Row, expected: Expectations): Row["kindInput"] {
  return { ...pick(expected, CELL_NAMES), ...row.kindInput };
}

/**
 * A row's question, with the spellings of each distinct answer, unless the row has faults or this
 * finds some. `ordinal` is its id if it has none.
 */
export function toQuestion(
  row: Row,
  ordinal: number,
  notations: Notations,
  expected: Expectations,
): { question: Question; spellings: string[][] } | undefined {
  if (row.faults.length > 0) return undefined;
  const offer = offerOf(row, expected);
  if (row.faults.length > 0) return undefined;
  const answersIn = (field: "answer" | "answers") =>
    row.attempt(field, () =>
      row.labels[field].map((labels) =>
        labels.map((label) => answerNamed(label, offer, notations.answer)),
      ),
    ) ?? [];
  const answer = notations.readsScores ? topScoring(row.choices) : answersIn("answer");
  const answers = answersIn("answers");

  const { id = String(ordinal), choices, baseline, group, instructions } = row;
  const question = {
    id,
    question: row.question!,
    candidates: choices && candidateList(choices),
    answers: [...answer, ...answers].flat(),
    baseline:
      baseline &&
      ((offer && candidateNamed(baseline, offer, notations.baseline)) ?? baseline.trim()),
    ...(group && { group }),
    ...(instructions && { instructions }),
    ...kindInputOf(row, expected),
  };
  if (offer && new Set(question.answers).size > 1) {
    row.remarks.push(
      "Several candidates are right, and any one of them alone counts as right. If all must be chosen, ask about each in a row of its own.",
    );
  }
  row.attempt("question", () => expected.check?.(question));
  if (row.faults.length > 0) return undefined;
  return { question, spellings: answers.length > 0 ? answers : answer };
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
