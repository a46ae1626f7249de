// What the verdicts on questions with several items share.

import type { Outcome } from "../gate/ruling.ts";
import { largest } from "../numbers.ts";
import { isUsable, type Report, type UsableReport } from "../reports/report.ts";
import { totalUsage } from "../reports/usage.ts";
import type { Poll } from "../verdict/poll.ts";
import type { Verdict } from "../verdict/verdict.ts";

const PRECEDENCE = ["unavailable", "abstain", "clarify"] as const;

/** Why the whole is held back, given why some of its items are. */
export function gravestOutcome(held: readonly Outcome[]): Outcome {
  const [gravest] = PRECEDENCE.flatMap((status) => held.filter((each) => each.status === status));
  return { status: gravest!.status, reason: gravest!.reason, answer: null } as Outcome;
}

/** The candidates and bounds are the items' own, and each measure is the largest among them. */
export function groundsOfWhole(poll: Poll, items: readonly Verdict[], { answer }: Outcome) {
  const most = (measure: "mmi" | "mmiUpperBound" | "rawMmi") => {
    const values = items.flatMap((verdict) => verdict[measure] ?? []);
    return values.length > 0 ? largest(values) : null;
  };
  return {
    leader: answer,
    contenders: [],
    mmi: most("mmi"),
    mmiUpperBound: most("mmiUpperBound"),
    rawMmi: most("rawMmi"),
    bounds: [],
    dissent: null,
    gate: items[0]!.gate,
    entropy: null,
    candidates: [],
    noneOfThese: poll.noneOfThese ?? null,
    members: [...poll.members],
    usage: totalUsage(poll.members.map(({ usage }) => usage)),
  };
}

/** The reports on one item. What they cost stays with the whole. */
export function reportsOnItem(
  reports: readonly Report[],
  probabilitiesBy: (report: UsableReport) => number[],
): Report[] {
  return reports.map((report) => {
    if (isUsable(report))
      return { id: report.id, status: "ok", probabilities: probabilitiesBy(report) };
    const { attempts, latencyMs, usage, ...outcome } = report;
    return outcome;
  });
}
