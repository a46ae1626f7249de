import type { Status, Usage, Verdict } from "@credalgraph/core";
import { totalUsage } from "@credalgraph/core/internal";

export interface BatchSummary {
  /** The file's rows that the run holds, by status, whenever they were asked. */
  statuses: Record<Status, number>;
  /** Rows asked this time. */
  asked: number;
  /** Rows that `maxCost` or an outage left unasked, or left with their failed members. */
  unasked: number;
  /** Present if the batch stopped because the quorum was out of reach: the members that were down. */
  outage?: { member: string; code: string; message: string }[];
  /** For each member and error code, the rows that it failed on, and its first message. */
  failures: { member: string; code: string; message: string; rows: number }[];
  /** What was spent this time. Its cost includes the estimate for any `unreportedCalls`. */
  usage: Usage;
}

export function emptySummary(): BatchSummary {
  const statuses = { accept: 0, abstain: 0, clarify: 0, unavailable: 0 };
  return { statuses, asked: 0, unasked: 0, failures: [], usage: totalUsage([]) };
}

export function tally({ statuses, failures }: BatchSummary, verdict: Verdict): void {
  statuses[verdict.status]++;
  for (const report of verdict.members) {
    if (report.status !== "failed") continue;
    const { code, message } = report.error;
    const known = failures.find((each) => each.member === report.id && each.code === code);
    if (known) known.rows++;
    else failures.push({ member: report.id, code, message, rows: 1 });
  }
}
