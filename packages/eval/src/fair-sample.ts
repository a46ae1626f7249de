import { cached } from "@credalgraph/core/helpers";
import type { RunRow } from "@credalgraph/runs";
import { wasStoppedEarly } from "@credalgraph/runs/internal";
import { counted } from "./format.ts";

/** A failed audit, or a change of profile, cuts a few of the groups that were drawn. */
export const MOST_CUT = 0.2;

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
  /** The groups that have a row which was left out. */
  readonly cutGroups = new Set<string | undefined>();
  readonly #keptGroups = new Set<string>();
  readonly #drawnInPart = new Set<string>();
  #audited = 0;
  #leftOut = 0;
  #kept = 0;

  async *of<Row extends RunRow>(rows: Iterable<Row> | AsyncIterable<Row>): AsyncGenerator<Row> {
    const gates = new Map<string | undefined, { wholePanel?: string; waiting: Row[] }>();
    for await (const row of rows) {
      // Only an audited row shows whether a gate's profile has dropped members.
      const gate = cached(gates, row.name, () => ({ waiting: [] }));
      if (row.audit) {
        this.#audited++;
        gate.wholePanel ??= membersOf(row);
      }
      const standing = standingOf(row);
      if (standing === "random") yield this.#keep(row);
      else if (standing === "chosen") this.#leaveOut(row);
      else gate.waiting.push(row);
      if (gate.wholePanel === undefined) continue;
      for (const each of gate.waiting.splice(0)) {
        if (membersOf(each) === gate.wholePanel) yield this.#keep(each);
        else this.#leaveOut(each);
      }
    }
    for (const { waiting } of gates.values()) for (const row of waiting) yield this.#keep(row);
  }

  /** Why no row can serve, if the run has rows and that is so. */
  get obstacle(): string | undefined {
    // The groups that such an audit happens to draw whole are the short ones.
    const cut = [...this.#keptGroups].filter((group) => this.cutGroups.has(group));
    const parts = cut.length + this.#drawnInPart.size;
    if (cut.length > MOST_CUT * this.#keptGroups.size || (parts && !this.#keptGroups.size)) {
      return `The audit drew only a part of ${counted(parts, "group")}. Record more, giving the recorder the same groupBy or the server a metadata.group, or count rows with --group-by id.`;
    }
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

  #leaveOut({ group }: RunRow): void {
    this.#leftOut++;
    this.cutGroups.add(group);
  }

  #keep<Row extends RunRow>(row: Row): Row {
    const { group, drawnWith = group } = row;
    if (drawnWith !== group && group !== undefined) {
      this.#drawnInPart.add(group);
      this.cutGroups.add(group);
    } else if (group !== undefined) this.#keptGroups.add(group);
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
