import type { RunRow } from "@credalgraph/runs";
import { wasStoppedEarly } from "@credalgraph/runs/internal";
import { counted } from "./format.ts";

/**
 * The schedule that chose whom to ask on a row, unless an audit asked the rest. Such a row is no
 * fair sample of the members' reports: where everyone reported, the question was a hard one.
 */
export function whyNotFair(row: RunRow): "cascade" | "earlyStop" | undefined {
  const { audit, panel } = row;
  if (!audit && panel?.profile?.cascade) return "cascade";
  return (!audit && panel?.earlyStop) || wasStoppedEarly(row) ? "earlyStop" : undefined;
}

/**
 * The rows of recorded traffic that stand for all of it. Where a panel chooses whom to ask, only
 * audited rows do: any other on which everyone reported is a hard one.
 */
export class RandomSample {
  #audited = 0;
  #leftOut = 0;
  #kept = 0;

  async *of<Row extends RunRow>(rows: Iterable<Row> | AsyncIterable<Row>): AsyncGenerator<Row> {
    let wholePanel: string | undefined;
    // Only an audited row shows whether a profile has dropped members.
    const waiting: Row[] = [];
    for await (const row of rows) {
      if (row.audit) {
        this.#audited++;
        wholePanel ??= membersOf(row);
      }
      const standing = standingOf(row);
      if (standing === "random") yield this.#keep(row);
      else if (standing === "chosen") this.#leftOut++;
      else waiting.push(row);
      if (wholePanel === undefined) continue;
      for (const each of waiting.splice(0)) {
        if (membersOf(each) === wholePanel) yield this.#keep(each);
        else this.#leftOut++;
      }
    }
    for (const row of waiting) yield this.#keep(row);
  }

  /** Why no row can serve, if the run has rows and that is so. */
  get obstacle(): string | undefined {
    if (this.#kept > 0 || this.#leftOut === 0) return undefined;
    return `None of the run's ${counted(this.#leftOut, "row")} was audited, and this panel asks everyone only the hard questions. Record more, with recorder(path, { audit: 0.05 }) or serve --audit 0.05.`;
  }

  warnings(): string[] {
    if (this.#leftOut === 0) return [];
    const used = this.#kept > this.#audited ? "rows of the whole panel" : "audited rows";
    return [
      `Only ${used} can calibrate, and the run has ${this.#kept}. Left out: ${counted(this.#leftOut, "row")} on which the panel chose whom to ask.`,
    ];
  }

  #keep<Row>(row: Row): Row {
    this.#kept++;
    return row;
  }
}

function standingOf(row: RunRow): "random" | "chosen" | "unknown" {
  const { audit, time, panel } = row;
  // What `batch` wrote is taken or refused as a whole.
  const isTraffic = audit !== undefined || time !== undefined;
  if (audit || !isTraffic) return "random";
  if (whyNotFair(row)) return "chosen";
  if (!panel) return audit === false ? "chosen" : "random";
  return panel.profile ? "unknown" : "random";
}

function membersOf({ members }: RunRow): string {
  return JSON.stringify(members.map(({ id }) => id).sort());
}
