import type { Verdict } from "@credalgraph/core";
import type { Item } from "@credalgraph/core/internal";
import { itemsOf, itemVerdicts } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { itemsLabelledBy, labelledItems, rightIn } from "../risks/truth.ts";
import type { Case } from "./picks.ts";

/** One item of a row, as a row of its own, with its verdict. */
export interface ItemCase extends Case {
  name: string;
  verdict: Verdict;
}

/** Every item of a row. One with no right answer has no `answer`. */
export function casesOf(
  row: RunRow,
  verdict: Verdict,
  tolerance: number,
  reference?: string,
): ItemCase[] {
  const labelled = labelledItems(row, reference);
  const baselines = row.baseline === undefined ? [] : itemsLabelledBy(row, row.baseline);
  const polls = itemsOf(row);
  return itemVerdicts(verdict).map(({ name, poll: own }) => {
    const named = <Each extends Item>(items: Each[]) => items.find((item) => item.name === name);
    const { label: answer, right = null } = named(labelled) ?? {};
    const poll = named(polls)?.poll ?? own;
    const { noneOfThese, members } = poll;
    const candidates = own.merged
      ? poll.candidates.map((each) => rightIn(own, each)!)
      : poll.candidates;
    const baseline = named(baselines)?.label;
    const id = name ? `${row.id}, ${name}` : row.id;
    const item = {
      id,
      question: row.question,
      candidates,
      noneOfThese,
      members,
      answer: answer && rightIn(own, answer),
      baseline: baseline && rightIn(own, baseline),
    };
    return { name, row: item as RunRow, right: rightIn(own, right), tolerance, verdict: own };
  });
}
