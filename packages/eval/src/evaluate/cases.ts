import type { Verdict } from "@credalgraph/core";
import type { Item } from "@credalgraph/core/internal";
import { itemsOf, itemVerdicts } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { itemsLabelledBy, labelledItems } from "../risks/truth.ts";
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
    const { candidates, noneOfThese, members } = named(polls)?.poll ?? own;
    const id = name ? `${row.id}, ${name}` : row.id;
    const item = {
      id,
      question: row.question,
      candidates,
      noneOfThese,
      members,
      answer,
      baseline: named(baselines)?.label,
    };
    return { name, row: item as RunRow, right, tolerance, verdict: own };
  });
}
