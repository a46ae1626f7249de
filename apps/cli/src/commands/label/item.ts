import { specOf } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { type LabelRecord, questionText } from "@credalgraph/runs/internal";

/** What a person needs to label a row. It holds no report, verdict, baseline or metadata. */
export type Item = ReturnType<typeof itemOf>;

export function itemOf(row: RunRow & { labelId: string; record?: LabelRecord | undefined }) {
  const { labelId, record, group, candidates, noneOfThese = null, merged } = row;
  return {
    /** Its id in the file of labels. */
    name: labelId,
    /** The line that the file already has for it. */
    record,
    group,
    /** The instructions that the members were given, or nothing. */
    policy: row.panel?.instructions ?? "",
    question: questionText(row),
    /** Then the candidates are the members' own answers, and would give the verdict away. */
    isOpenEnded: kindOf(row).isProposed || candidates.length === 0,
    candidates,
    noneOfThese,
    merged,
    ...specOf(row),
  };
}
