import type { PanelInput } from "@credalgraph/agents";
import { VERIFY_CANDIDATES } from "@credalgraph/agents/offline";
import { checkCandidates, InputError, quote } from "@credalgraph/core/internal";
import { checkLabel, folded, idText, matchLabel } from "../labels.ts";
import { type CandidateList, candidateList, labelsOf, labelText } from "./candidate-list.ts";
import { type Cell, type Entry, type Field, invalidQuestions } from "./columns.ts";

export interface Question extends PanelInput {
  id: string;
  /** The row's own. Without them the panel's apply, and without those it is open-ended. */
  candidates?: CandidateList | undefined;
  /** The right answer. An open-ended question may have several, or several spellings of one. */
  answers: string[];
  /** What the user's present system said. */
  baseline?: string | undefined;
}

/** What a row is read against. */
export interface Expectations {
  /** For rows that list none. */
  candidates?: readonly string[] | undefined;
  /** A further candidate in every row, which an answer may name. */
  noneOfThese?: string | undefined;
  /** Throws an `InputError` if the question cannot be asked. */
  check?: ((question: Question) => void) | undefined;
}

/** Reads a row, or says what is wrong in each of its cells. `ordinal` is its id if it has none. */
export function toQuestion(
  { place, cells, fault }: Entry,
  ordinal: number,
  expected: Expectations,
): { question?: Question; faults: string[] } {
  if (fault) return { faults: [`${place}: ${fault}`] };
  const faults: string[] = [];
  const read = <T>(field: Field, parse: (cells: Cell[]) => T): T | undefined => {
    try {
      return parse(cells[field].filter(({ value }) => !isBlank(value)));
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      const names = cells[field].map(({ column }) => quote(column)).join(", ") || quote(field);
      faults.push(`${place}, column ${names}: ${error.message}`);
      return undefined;
    }
  };

  const id = read("id", ([cell]) => (cells.id.length > 0 ? idIn(cell) : String(ordinal)));
  const text = read("question", ([cell]) => questionIn(cell));
  const isSpread = cells.candidates.length > 1;
  const candidates = read("candidates", (filled) => candidatesIn(filled, isSpread));
  const [verify, instructions] = (["verify", "instructions"] as const).map((field) =>
    read(field, ([cell]) => cell && labelText(cell.value).trim()),
  );
  if (faults.length > 0) return { faults };

  const listed = candidates ? labelsOf(candidates) : expected.candidates;
  const offered = listed && (expected.noneOfThese ? [...listed, expected.noneOfThese] : listed);
  const labels = verify === undefined ? offered : VERIFY_CANDIDATES;
  const labelIn = ({ value }: Cell) => {
    const label = labelText(value);
    const match = labels && matchLabel(label, labels);
    return (
      match ?? (isSpread ? candidateUnder(label, cells.candidates) : undefined) ?? label.trim()
    );
  };
  const answerIn = (cell: Cell) =>
    checkLabel(labelIn(cell), { candidates: labels ?? [] }, "invalid-questions");
  const answer = read("answer", (filled) => filled.map(answerIn)) ?? [];
  const more = read("answers", (filled) => filled.flatMap(eachAnswer).map(answerIn)) ?? [];
  const baseline = read("baseline", ([cell]) => cell && labelIn(cell));

  const question = {
    id: id!,
    question: text!,
    candidates,
    answers: [...answer, ...more],
    baseline,
    ...(verify && { verify }),
    ...(instructions && { instructions }),
  };
  read("question", () => expected.check?.(question));
  return faults.length > 0 ? { faults } : { question, faults };
}

function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value === undefined || value === null || (typeof value === "string" && !value.trim());
}

function idIn(cell: Cell | undefined): string {
  if (!cell) throw invalidQuestions("The id is empty. Give each row one of its own.");
  return idText(cell.value).trim();
}

function questionIn(cell: Cell | undefined): Question["question"] {
  if (!cell) throw invalidQuestions("The question is empty. Write it, or remove the row.");
  return Array.isArray(cell.value) ? cell.value : labelText(cell.value).trim();
}

function candidatesIn(filled: Cell[], isSpread: boolean): CandidateList | undefined {
  if (filled.length === 0) return undefined;
  const values = filled.map(({ value }) => value);
  const list = candidateList(isSpread ? values : values[0]);
  checkCandidates(labelsOf(list));
  if (labelsOf(list).some(isBlank)) throw invalidQuestions("A candidate is empty. Remove it.");
  return list;
}

/** With a column for each candidate, an answer may name the column: "B". */
function candidateUnder(header: string, cells: Cell[]): string | undefined {
  const cell = cells.find(({ column }) => folded(column) === folded(header));
  return cell && !isBlank(cell.value) ? labelText(cell.value) : undefined;
}

/** `answers` is a list, in which an answer may itself be a list of its spellings. */
function eachAnswer({ column, value }: Cell): Cell[] {
  const list = Array.isArray(value) ? value.flat() : labelsOf(candidateList(value));
  return list.map((answer) => ({ column, value: answer }));
}
