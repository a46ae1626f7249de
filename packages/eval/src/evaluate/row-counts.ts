import type { Verdict } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import type { Use } from "../calibrate/seen.ts";
import type { Caveats } from "./caveats.ts";

/** Counts one kind of row: the labelled, or those that are judged instead if none is. */
export class RowCounts {
  readonly rows = { judged: 0, failed: 0, certified: 0, fitted: 0 };
  readonly statuses = { accept: 0, abstain: 0, clarify: 0, unavailable: 0 };
  readonly caveats: Caveats;

  constructor(caveats: Caveats) {
    this.caveats = caveats;
  }

  get size(): number {
    return this.rows.judged + this.rows.fitted;
  }

  add(row: RunRow, verdict: Verdict, use: Use | undefined): void {
    this.rows[use === "fitted" ? "fitted" : "judged"]++;
    if (use === "fitted") return;
    this.rows.failed += Number(row.members.some(({ status }) => status === "failed"));
    this.rows.certified += Number(use === "certified");
    this.statuses[verdict.status]++;
    this.caveats.add(row, verdict);
  }
}
