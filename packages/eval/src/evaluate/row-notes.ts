import type { Gate, Status, Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import { gateName, wasStoppedEarly } from "@credalgraph/runs/internal";
import type { Use } from "../calibrate/seen.ts";
import { isWrongUnder, type Risk } from "../risks/risk.ts";
import { outcomeOf } from "../risks/truth.ts";

export type RowNote = ReturnType<typeof noteRow>;

/** The little that is kept of each row, since a run may not fit in memory. */
export function noteRow(
  row: RunRow,
  verdict: Verdict,
  use: Use | undefined,
  firstGate: Gate,
  risk: Risk,
) {
  const { answer, baseline, candidates, noneOfThese } = row;
  const isChecked = answer !== undefined && use !== "fitted";
  const outcome = isChecked && outcomeOf(row, verdict);
  const isClosed = !noneOfThese && candidates.length > 0;
  const limits = Object.keys(verdict.gate) as (keyof Gate)[];
  return {
    gate: gateName(row),
    group: row.group,
    time: row.time,
    status: verdict.status,
    stop: verdict.cascade,
    lapse: verdict.lapse?.message,
    use,
    isLabelled: answer !== undefined,
    /** Whether it has a label that the profile was not fitted on. */
    isChecked,
    /** Undefined if nothing was accepted, or it is not checked. */
    isWrong: outcome ? isWrongUnder(risk, [outcome]) : undefined,
    isCertified: Boolean(verdict.certificate),
    isCascade: Boolean(row.panel?.profile?.cascade),
    wasStoppedEarly: wasStoppedEarly(row),
    hasFailure: row.members.some(({ status }) => status === "failed"),
    hasOtherGate: limits.some((name) => verdict.gate[name] !== firstGate[name]),
    strayBaseline: isClosed && !candidates.includes(baseline!) ? baseline : undefined,
  };
}

export function countStatuses(rows: readonly RowNote[]): Record<Status, number> {
  const counts = { accept: 0, abstain: 0, clarify: 0, unavailable: 0 };
  for (const { status } of rows) counts[status]++;
  return counts;
}
