// When a label that a person wrote means an answer.
import type { ErrorCode } from "../error-code.ts";
import { InputError, quote, quoteSome } from "../errors.ts";
import { finalAnswer } from "./final-answer.ts";
import { type Quantity, quantityOf, sameValue } from "./number.ts";
import { sameAnswer } from "./same-answer.ts";
import { unwrapped } from "./wrapping.ts";

const UNIT = /^(?:%|\p{Sc}|°[CF]?|[gm]|[A-Z]{3}|[a-z]{2,}(?:[ /][a-z]+){0,2})?$/u;
/** These change a number, or hedge it, so they are no unit. */
const NO_UNIT =
  /\b(?:or|and|to|not|at|than|less|more|fewer|plus|minus|negative|times|over|squared|cubed|factorial|pi|sqrt|bce?|dozens?|(?:hundred|thousand|[mb]illion|trillion)s?|bn|mn|lakh|crore|half|halves|thirds?|quarters?|(?!mon)\w+ths?)\b/i;
const UNIT_NAMES = new Map(
  Object.entries({ dollar: "$", usd: "$", euro: "€", eur: "€", degree: "°" }),
);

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
export function meetsLabel(label: string, answer: string, isSame = sameAnswer): boolean {
  if (isSame(label, answer)) return true;
  const [expected, given] = [finalAnswer(label) ?? label, finalAnswer(answer) ?? answer];
  const isWorked = expected !== label || given !== answer;
  return (isWorked && isSame(expected, given)) || sameNumber(expected, given);
}

/** Whether both are bare numerals of one value: "1.0" and "1", or "1,000" and "1e3". */
function sameNumeral(a: string, b: string): boolean {
  const read = (text: string) => (/^[-+\d.,' e]+$/i.test(text) ? quantityOf(text) : undefined);
  const first = read(a);
  const second = first && read(b);
  return second !== undefined && sameValue(first!, second);
}

/** Whether both state one number. One may leave out its unit, but two units must agree. */
function sameNumber(a: string, b: string): boolean {
  const first = amountIn(a);
  const second = first && amountIn(b);
  if (!first || !second) return false;
  if (first.unit && second.unit && first.unit !== second.unit) return false;
  const asShare = ({ top, bottom, unit }: Quantity) => ({
    top,
    bottom: unit === "%" ? bottom * 100n : bottom,
  });
  return sameValue(first, second) || sameValue(asShare(first), asShare(second));
}

function amountIn(text: string): Quantity | undefined {
  const quantity = quantityOf(unwrapped(text));
  const written = quantity?.unit.replace(
    /(?<=^\p{Sc})(?:[A-Z]{3}|[a-z]{3,}(?:[ /][a-z]+){0,2})$/u,
    (rest) => (NO_UNIT.test(rest) ? rest : ""),
  );
  if (written === undefined || !UNIT.test(written) || NO_UNIT.test(written)) return undefined;
  const unit = written.toLowerCase().replace(/(?<=\w\w)s$/, "");
  return { ...quantity!, unit: UNIT_NAMES.get(unit) ?? unit };
}

type Meets = (label: string, answer: string) => boolean;

/** Candidates, with the other wordings that were merged into them. */
export interface Worded {
  candidates: readonly string[];
  noneOfThese?: string | null | undefined;
  merged?: readonly { candidate: string; wordings: string[] }[] | undefined;
}

/** The first candidate that is one of these labels, in its own wording or one merged into it. */
export function candidateMeeting(
  labels: readonly string[],
  { candidates, noneOfThese, merged }: Worded,
  meets: Meets = meetsLabel,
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

/** The candidate that a label means, or else the label as it is. */
export function spelledAsCandidate(label: string, worded: Worded, meets?: Meets): string {
  if (worded.candidates.includes(label)) return label;
  return candidateMeeting([label], worded, meets) ?? label;
}

/** Refuses a right answer that is no candidate. Only beside none-of-these may it be off the list. */
export function checkLabel(
  label: string,
  { candidates, noneOfThese }: Worded,
  code: ErrorCode,
): string {
  if (noneOfThese || candidates.length === 0 || candidates.includes(label)) return label;
  const message = `The answer ${quote(label)} is not a candidate. Use one of ${quoteSome(candidates, 6)}.`;
  throw new InputError(code, message);
}
