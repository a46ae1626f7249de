import { kindOf } from "@credalgraph/core/kinds";
import { labelledItems } from "../../risks/truth.ts";
import { type Example, statedBy } from "../examples.ts";
import type { Observation } from "../fit/design.ts";

/**
 * The labelled items as these members alone list them. On the whole panel's items, a stage would
 * seem to doubt just the lists that lack an item, although it never sees that item.
 */
export function ownItemsOf(question: Example, heard: string[]): Observation[] {
  const { reference, ...label } = question.truth!;
  const items = kindOf(question).items(question, heard);
  return labelledItems({ ...question, ...label }, reference, items).map(({ poll, right }) => ({
    ...poll,
    question,
    stated: heard.map((id) => statedBy(id, poll)!),
    target: poll.candidates.map((candidate) => Number(candidate === right)),
  }));
}
