import type { Verdict } from "@credalgraph/core";
import type { Item } from "@credalgraph/core/internal";
import { itemsOf, itemVerdicts } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { hasLists, itemsLabelledBy, labelledItems, rightIn } from "../risks/truth.ts";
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
  const verdicts = itemVerdicts(verdict);
  const polls = hasLists(verdicts) ? verdicts : itemsOf(row);
  const labelled = byName(labelledItems(row, reference, polls));
  const baselines = byName(
    row.baseline === undefined ? [] : itemsLabelledBy(row, row.baseline, polls),
  );
  const pollsByName = byName(polls);
  return verdicts.map(({ name, poll: own }) => {
    const { label: answer, right = null } = labelled.get(name) ?? {};
    const poll = pollsByName.get(name)?.poll ?? own;
    const { noneOfThese, members } = poll;
    const candidates = own.merged
      ? poll.candidates.map((each) => rightIn(own, each)!)
      : poll.candidates;
    const baseline = baselines.get(name)?.label;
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

export function byName<Each extends Pick<Item, "name">>(items: readonly Each[]): Map<string, Each> {
  return new Map(items.map((item) => [item.name, item]));
}
