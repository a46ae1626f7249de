import { isObject, quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import type { Ballot, Topic } from "../ballot/ballot.ts";
import type { Slot } from "../ballot/layout.ts";
import { plainText } from "../ballot/question.ts";
import { unusable } from "../calls/ending.ts";
import { checkValues, type Method } from "../methods/method.ts";
import { cannotTake } from "../providers/messages.ts";

/** What one member is to fill in. Its numbers come back in the order of the slots. */
export interface ReportRequest {
  ballot: Ballot;
  slots: Slot[];
  method: Method;
  rationale: boolean;
}

/** For members that cannot be told what was wrong, and so are not asked again. */
export function orFail<T>(reading: Reading<T>): T {
  if (reading.ok) return reading.value;
  throw unusable(reading.problem);
}

/** The question, for members that read only text. */
export function textOnly({ question }: Topic): string {
  const text = plainText(question);
  if (text === null) throw cannotTake("image");
  return text;
}

/** A member's statement, in the order of the ballot's candidates. */
export function inBallotOrder(
  statement: Statement,
  slots: readonly Pick<Slot, "index">[],
): Statement {
  const fields = Object.entries(statement).map(([name, value]) => {
    if (!Array.isArray(value)) return [name, value];
    const ordered = [...value];
    for (const [place, { index }] of slots.entries()) ordered[index] = value[place];
    return [name, ordered];
  });
  return Object.fromEntries(fields);
}

/** Checks numbers that are keyed by candidate, as functions and decision models give them. */
export function byCandidate(reply: unknown, { ballot, slots, method }: ReportRequest): Statement {
  if (!isObject(reply)) throw unusable("Return an object with a value for each candidate.");
  const stated = new Map(Object.entries(reply));
  const unknownKey = [...stated.keys()].find((key) => !ballot.candidates.includes(key));
  if (unknownKey !== undefined) throw unusable(`${quote(unknownKey)} is not a candidate.`);
  const values = slots.map(({ text }) => stated.get(text));
  // These members never saw the letters, so a complaint names the candidate.
  const named = slots.map(({ text }) => ({ label: `"${text}"`, text }));
  return orFail(checkValues(method, values, named));
}

/** Checks probabilities that are in the order of the ballot, as those of a model that saw no list are. */
export function byPlace(probabilities: number[], { slots, method }: ReportRequest): Statement {
  const values = slots.map(({ index }) => probabilities[index]);
  return orFail(checkValues(method, values, slots));
}
