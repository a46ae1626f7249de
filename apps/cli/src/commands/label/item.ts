import type { Spec } from "@credalgraph/core/internal";
import { specOf } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { questionText } from "@credalgraph/runs/internal";

/** What a person needs to label a row. It holds no report, verdict, baseline or metadata. */
export interface Item
  extends Spec,
    Pick<RunRow, "candidates" | "noneOfThese" | "merged" | "group"> {
  /** Its id in the file of labels. */
  name: string;
  /** Empty if the run does not hold it. */
  question: string;
  /** The instructions that the members were given, or nothing. */
  policy: string;
  /** Then the candidates are the members' own answers, and would give the verdict away. */
  isOpenEnded: boolean;
}

export function itemOf(row: RunRow & { labelId: string }): Item {
  const { labelId: name, group, candidates, noneOfThese = null, merged } = row;
  return {
    name,
    group,
    policy: row.panel?.instructions ?? "",
    question: questionText(row),
    isOpenEnded: kindOf(row).isProposed || candidates.length === 0,
    candidates,
    noneOfThese,
    merged,
    ...specOf(row),
  };
}
