// A label says which claims are unsupported. A run spells it "supported", or "unsupported: 2, 5".

import type { ErrorCode } from "../../error-code.ts";
import { InputError, quote } from "../../errors.ts";
import { isObject, parseJson, scalarText } from "../../json.ts";
import type { Passage } from "../../question/spec.ts";
import { folded } from "../../text/labels.ts";
import { claimName } from "./passage.ts";

export const LABEL_FORMS =
  'Give the numbers of the unsupported claims, as in "unsupported: 2, 5", or "supported" if there are none.';

const SUPPORTED = ["supported", "no claim", "true"];
const UNSUPPORTED = ["unsupported", "false"];

/**
 * The numbers of the unsupported claims. A label lists those, quotes them under `unsupported`, or
 * gives each claim an answer. `known` holds answers for the claims that it may then leave out.
 */
export function readUnsupported(
  passage: Passage,
  written: unknown,
  code: ErrorCode,
  known: readonly (string | null)[] = [],
): number[] {
  const refuse = (cause: string) => new InputError(code, `${cause}. ${LABEL_FORMS}`);
  const numbers = passage.spans.map((_, i) => i + 1);
  const numbered = (given: unknown) => {
    if (numbers.map(String).includes(scalarText(given)!)) return Number(given);
    throw refuse(`There is no claim ${quote(given)}: they run from 1 to ${numbers.length}`);
  };
  const quoted = (words: string) => {
    const start = words.trim() ? passage.text.indexOf(words.trim()) : -1;
    if (start < 0) throw refuse(`The text does not hold ${quote(words)}`);
    if (passage.text.includes(words.trim(), start + 1))
      throw refuse(`The text holds ${quote(words)} more than once`);
    const end = start + words.trim().length;
    return numbers.filter((_, i) => passage.spans[i]![0] < end && start < passage.spans[i]![1]);
  };
  const answered = (answers: Record<string, unknown>) => {
    Object.keys(answers).forEach(numbered);
    return numbers.filter((number, i) => {
      const answer = folded(scalarText(answers[number] ?? known[i]) ?? "");
      if ([...SUPPORTED, ...UNSUPPORTED].includes(answer)) return UNSUPPORTED.includes(answer);
      throw refuse(`Claim ${number} is not marked supported, unsupported or no claim`);
    });
  };

  const label = typeof written === "string" ? (parseJson(written) ?? written) : written;
  if (isObject(label)) {
    if (!Array.isArray(label.unsupported)) return answered(label);
    return label.unsupported.flatMap((each) =>
      typeof each === "string" ? quoted(each) : numbered(each),
    );
  }
  if (Array.isArray(label)) {
    // A bare list of numbers could as well be a 0 or a 1 for each claim.
    return answered(Object.fromEntries(label.map((answer, i) => [claimName(i), answer])));
  }
  const text = folded(scalarText(label) ?? "");
  if (SUPPORTED.includes(text)) return [];
  if (UNSUPPORTED.includes(text) && numbers.length === 1) return numbers;
  const listed = /^unsupported:? ?(\d[\d,; ]*)$/.exec(text)?.[1];
  if (!listed) throw refuse(`${quote(text)} does not say which claims are unsupported`);
  return listed.match(/\d+/g)!.map(numbered);
}

export function labelOf(unsupported: readonly number[]): string {
  const numbers = [...new Set(unsupported)].sort((a, b) => a - b);
  return numbers.length > 0 ? `unsupported: ${numbers.join(", ")}` : "supported";
}
