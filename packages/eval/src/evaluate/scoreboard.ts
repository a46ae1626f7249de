import type { Poll, Verdict } from "@credalgraph/core";
import { hasParts, isUsable } from "@credalgraph/core/internal";
import { itemVerdicts, kindOf, verdictOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { hasLists } from "../risks/truth.ts";
import { byName, casesOf, type ItemCase } from "./cases.ts";
import { gatePick, NO_PICK } from "./picks.ts";
import { SystemPicks } from "./system-picks.ts";

/** A labelled question of several items. These go wrong together, so they count as one. */
export interface Document {
  isAccepted: boolean;
  isPartlyLabelled: boolean;
  /** `place` is that of its picks, and `field` the name under which it is counted. */
  items: { place: number; field: string; right: string | null }[];
  /** For each list: how many items it should hold, and the places of those that members listed. */
  lists: {
    name: string;
    expected: number;
    baseline: boolean[];
    right: number[];
    wrong: number[];
  }[];
}

/** The gate on an item that only an unheard member lists. If it belongs, its list is wrong. */
const NOT_SEEN = { wrong: 0, confidence: 1, isAnswered: false };

/** Every system's picks on the labelled items of a run, and which items belong together. */
export class Scoreboard {
  readonly picks = new SystemPicks();
  /** Empty where a question is its only item. */
  readonly documents: Document[] = [];

  add(row: RunRow, verdict: Verdict, cases: readonly ItemCase[], hasQuorum: boolean): void {
    const whole = verdictOfAll(row, verdict);
    const ofAll = whole ? casesOf(row, whole, 0).filter((at) => at.row.answer !== undefined) : [];
    const ofGate = byName(cases);
    const items = [...byName([...cases, ...ofAll]).values()].map((at) => {
      const own = ofGate.get(at.name);
      const pick = own ? gatePick(own, own.verdict) : NOT_SEEN;
      return { at, place: this.picks.add(at, hasQuorum ? pick : NO_PICK) };
    });
    if (!hasParts(verdict)) return;

    const tallies = [verdict, ...(whole ? [whole] : [])].flatMap(
      (each) => kindOf(row).tally?.(row, itemVerdicts(each), row.answer!, row.baseline) ?? [],
    );
    const fieldOf = (name: string) => tallies.map(({ groups }) => groups.get(name)).find(Boolean);
    const lists = [...(tallies[0]?.lists ?? [])].map(([name, { expected, baseline }]) => {
      const listed = new Set(tallies.flatMap(({ lists }) => lists.get(name)!.items));
      const [right, wrong]: [number[], number[]] = [[], []];
      for (const { at, place } of items) {
        const isPresent = at.right === at.row.candidates[0];
        if (listed.has(at.name)) (isPresent ? right : wrong).push(place);
      }
      return { name, expected, baseline, right, wrong };
    });
    this.documents.push({
      isAccepted: verdict.status === "accept",
      isPartlyLabelled: cases.length < itemVerdicts(verdict).length,
      items: items.map(({ at, place }) => ({
        place,
        field: fieldOf(at.name) ?? at.name,
        right: at.right,
      })),
      lists,
    });
  }
}

/** Members that the gate did not hear are still scored on all that they listed. */
function verdictOfAll(row: RunRow, verdict: Verdict): Verdict | undefined {
  const items = itemVerdicts(verdict);
  const count = ({ members }: Poll) => members.filter(isUsable).length;
  const isPartial = hasLists(items) && items.some(({ poll }) => count(poll) < count(row));
  return isPartial ? verdictOf(row, {}) : undefined;
}
