import { quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import type { Ballot } from "../ballot/ballot.ts";
import type { Slot } from "../ballot/layout.ts";
import { Failure } from "../calls/failure.ts";
import type { Method } from "../methods/method.ts";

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
  throw new Failure("invalid-reply", `The reply was unusable: ${reading.problem}`);
}

/** A member's statement, in the order of the ballot's candidates. */
export function inBallotOrder(statement: Statement, slots: readonly Slot[]): Statement {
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
  if (typeof reply !== "object" || reply === null || Array.isArray(reply)) {
    return orFail({ ok: false, problem: "Return an object with a value for each candidate." });
  }
  const stated = new Map(Object.entries(reply));
  const unknownKey = [...stated.keys()].find((key) => !ballot.candidates.includes(key));
  if (unknownKey !== undefined) {
    return orFail({ ok: false, problem: `${quote(unknownKey)} is not a candidate.` });
  }
  const values = slots.map(({ text }) => stated.get(text));
  // These members never saw the letters, so a complaint names the candidate.
  const named = slots.map(({ text }) => ({ label: `"${text}"`, text }));
  return orFail(method.check(values, named));
}
