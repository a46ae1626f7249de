// The checks on what a member states of one field, however it was written.
import { exceeds, isProbability, quote, sum } from "@credalgraph/core/helpers";
import { NONE_OF_THESE } from "@credalgraph/core/internal";
import type { Field, List } from "@credalgraph/core/kinds/record";
import { mayMeanNotStated, NOT_STATED, readValue } from "@credalgraph/core/kinds/record";
import { folded } from "@credalgraph/core/text";
import type { Ballot } from "../../ballot/ballot.ts";
import { materialOf } from "../../ballot/prompt.ts";
import { SUM_TOLERANCE } from "../../methods/method.ts";

export const MOST_VALUES = 3;

/** What one member is to fill in. */
export interface RecordRequest {
  ballot: Ballot;
  /** With each choice's options in the order that this member sees them. */
  fields: (Field | List)[];
  rationale: boolean;
}

export type WrittenValue = readonly [value: string, probability: number];

/** What the member is to do better. It ends the reading of its record. */
export class Problem extends Error {}

export function readField(field: Field, written: readonly WrittenValue[], ballot: Ballot) {
  const name = quote(field.name);
  const isOpen = field.type !== "choice";
  const mayLeaveSome = isOpen || ballot.noneOfThese !== null;
  if (!written.every(([, probability]) => isProbability(probability))) {
    throw new Problem(`Give each value of ${name} a probability from 0 to 1.`);
  }
  const total = sum(written.map(([, probability]) => probability));
  if (exceeds(total, 1 + SUM_TOLERANCE) || (!mayLeaveSome && exceeds(1 - SUM_TOLERANCE, total))) {
    const wanted = mayLeaveSome ? "at most 1" : "1";
    throw new Problem(
      `The probabilities of ${name} sum to ${Number(total.toFixed(4))}; they must sum to ${wanted}.`,
    );
  }
  const isRounded = exceeds(total, 1) || (!mayLeaveSome && exceeds(1, total));

  const stated = new Map<string, number>();
  for (const [text, probability] of written) {
    if (probability === 0 || (mayLeaveSome && isLeftOver(field, text))) continue;
    const answer = readValue(field, text);
    if (!answer.ok) throw new Problem(answer.problem);
    const isInDoubt =
      !field.isUnchecked && answer.value !== NOT_STATED && mayMeanNotStated(field, answer.value);
    if (isInDoubt && !isWordOf(ballot, answer.value)) {
      throw new Problem(`If ${name} has no value, give "${NOT_STATED}" and not ${quote(text)}.`);
    }
    // Adding them up would make a member surer than it said that it was.
    if (written.filter(([other]) => other === text).length > 1) {
      throw new Problem(`You gave ${quote(text)} twice for ${name}; give each value once.`);
    }
    const share = isRounded ? probability / total : probability;
    stated.set(answer.value, (stated.get(answer.value) ?? 0) + share);
    if (isOpen && stated.size - Number(stated.has(NOT_STATED)) > MOST_VALUES) {
      throw new Problem(`Give at most ${MOST_VALUES} values for ${name}.`);
    }
  }
  return [...stated].map(([answer, probability]) => ({ answer, probability }));
}

/** Whether the document itself has this text, as in "Allergies: none". */
function isWordOf(ballot: Ballot, text: string): boolean {
  const boundary = /[\s,.:;()"]+|(?=\p{Lo})|(?<=\p{Lo})/u;
  const words = (each: string) => ` ${folded(each).split(boundary).join(" ")} `;
  return materialOf(ballot).some((each) => words(each).includes(words(text)));
}

function isLeftOver({ options }: Field, text: string): boolean {
  const isOption = options.some(({ answer }) => answer === text);
  return !isOption && text.trim().toLowerCase() === NONE_OF_THESE.toLowerCase();
}
