import { finalAnswer, sameAnswer } from "@credalgraph/agents/offline";
import type { Poll } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/internal";
import { located } from "./files/file-error.ts";
import { sameNumber, sameNumeral } from "./numbers.ts";
import { rightRecord } from "./records.ts";

/** Text with its case, its spacing and its Unicode form set aside. */
export function folded(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The one candidate that a typed label means, if there is one. An exact match comes first. */
export function matchLabel(label: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(label)) return label;
  if (candidates.includes(label.trim())) return label.trim();
  const wanted = folded(label);
  const alike = candidates.filter((candidate) => folded(candidate) === wanted);
  // Spreadsheets and pandas turn 1 into 1.0, and 0.50 into 0.5.
  const found = alike.length > 0 ? alike : candidates.filter((each) => sameNumeral(label, each));
  return found.length === 1 ? found[0] : undefined;
}

/**
 * Whether a person who holds this label would mark an open-ended answer right. That is more lenient
 * than merging two proposals: "$18" and "18 pens" are not one answer, but either meets "18".
 */
export function meetsLabel(label: string, answer: string, same = sameAnswer): boolean {
  if (same(label, answer)) return true;
  const [expected, given] = [finalAnswer(label) ?? label, finalAnswer(answer) ?? answer];
  const isWorked = expected !== label || given !== answer;
  return (isWorked && same(expected, given)) || sameNumber(expected, given);
}

/** A JSON scalar as text, since people write ids and labels as numbers and booleans too. */
export function scalarText(value: unknown): string | undefined {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
}

export function idText(value: unknown): string {
  // JSON.parse has already rounded such a number, and it would name another row.
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  const id = isRounded ? undefined : scalarText(value);
  if (id !== undefined) return id;
  throw new InputError("invalid-file", "The id is neither text nor a short number. Quote it.");
}

type Offered = { candidates: readonly string[]; noneOfThese?: string | null | undefined };

/** Refuses a right answer that is no candidate. Only beside none-of-these may it be off the list. */
export function checkLabel(
  label: string,
  { candidates, noneOfThese }: Offered,
  code: string,
): string {
  if (noneOfThese || candidates.length === 0 || candidates.includes(label)) return label;
  const shown = candidates.slice(0, 6).map(quote).join(", ") + (candidates.length > 6 ? ", …" : "");
  throw new InputError(code, `The answer ${quote(label)} is not a candidate. Use one of ${shown}.`);
}

type Rated = Offered & Pick<Poll, "merged">;

/** The first candidate that is one of these labels, in its own wording or one merged into it. */
export function candidateMeeting(
  labels: readonly string[],
  { candidates, noneOfThese, merged }: Rated,
  meets: (label: string, answer: string) => boolean = meetsLabel,
): string | undefined {
  return candidates.find((candidate) => {
    if (labels.includes(candidate)) return true;
    if (candidate === noneOfThese) return false;
    const others = merged?.find((each) => each.candidate === candidate)?.wordings ?? [];
    return [candidate, ...others].some((wording) =>
      labels.some((label) => label === wording || meets(label, wording)),
    );
  });
}

/**
 * The candidate that a right answer means. Where members proposed the candidates, it may be worded
 * differently, or be missing: then none-of-these is right. Null if nobody proposed anything.
 */
export function rightCandidate(
  row: Rated & Pick<Poll, "schema"> & { id: string },
  answer: string,
): string | null {
  if (row.schema) return rightRecord(row as typeof row & Poll, answer);
  if (row.candidates.includes(answer)) return answer;
  try {
    checkLabel(answer, row, "invalid-run");
  } catch (error) {
    throw located(`Row ${quote(row.id)}`, error);
  }
  return candidateMeeting([answer], row) ?? row.noneOfThese ?? null;
}

/** Notices when at most a tenth of the labels match a candidate: then they are likely misread. */
export class LabelMatches {
  #labelled = 0;
  #matched = 0;
  #example: string | undefined;

  add(row: Rated, label: string | undefined): void {
    const [first] = row.candidates;
    if (label === undefined || first === undefined) return;
    this.#labelled++;
    if (row.candidates.includes(label) || candidateMeeting([label], row)) this.#matched++;
    else this.#example ??= `the label ${quote(label)} stands beside ${quote(first)}`;
  }

  warning(): string | undefined {
    if (!this.#example || this.#matched > this.#labelled / 10) return undefined;
    return `ALMOST NO LABEL MATCHES A CANDIDATE: ${this.#matched} of ${this.#labelled} do, so the other rows count as wrong whatever was accepted. For example, ${this.#example}. Check how the answers are read, with batch --dry-run, before you trust any figure.`;
  }
}
