// A question is a list of items, and the gate rules on each. A choice has one, and a record one for
// each field.

import type { Spec } from "../question/spec.ts";
import type { Poll } from "./poll.ts";
import type { Verdict } from "./verdict.ts";

export interface Item<Of extends Poll = Poll> {
  /** Empty for a question's only item. */
  name: string;
  poll: Of;
}

/** How a question's items arise, and how their verdicts make the whole. */
export interface Shape {
  /** Only answers from the members in `heard`, by default all, become candidates. */
  items(poll: Poll, heard?: readonly string[]): Item[];
  assemble(poll: Poll, items: Item<Verdict>[]): Verdict;
  /** The reverse of `assemble`. */
  split(verdict: Verdict): Item<Verdict>[];
  /** What a certificate must have been made on, to cover this question. */
  scope(spec: Spec): string | undefined;
}

export const ONE_ITEM: Shape = {
  items: (poll) => [{ name: "", poll }],
  assemble: (_, [only]) => only!.poll,
  split: (poll) => [{ name: "", poll }],
  scope: () => undefined,
};
