import type { Poll, Verdict } from "@credalgraph/core";
import { largest, mean, smallest } from "@credalgraph/core/helpers";
import { hasParts, isUsable } from "@credalgraph/core/internal";
import { itemVerdicts, kindOf, verdictOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { counted } from "../format.ts";
import { hasLists } from "../risks/truth.ts";
import { byName, casesOf, type ItemCase } from "./cases.ts";
import { type ListScore, ListScores } from "./list-scores.ts";
import { PickSeries } from "./pick-series.ts";
import { gatePick, NO_PICK } from "./picks.ts";
import { SystemPicks } from "./system-picks.ts";
import { type System, type SystemScore, scoreSystems } from "./systems.ts";

export interface FieldScore {
  name: string;
  /** The documents in which it is labelled. Within a list, the items. */
  rows: number;
  /** In the order of the evaluation's `systems`. */
  systems: Pick<SystemScore, "kind" | "name" | "answered" | "coverage" | "error">[];
}

/** What `evaluate` adds for a run of records. */
export interface DocumentScores {
  /** The records that were accepted with every field, and how many of those have a wrong one. */
  whole: { accepted: number; errors: number };
  fields: FieldScore[];
  /** Absent if the records hold no list. */
  lists?: ListScore[];
}

/** The gate on an item that only an unheard member lists. If it belongs, its list is wrong. */
const NOT_SEEN = { wrong: 0, confidence: 1, isAnswered: false };

/**
 * Every system's picks on the items of a run, counted by question. The items of one question go
 * wrong together, so counting them apart would overstate the evidence.
 */
export class Scoreboard {
  readonly #items = new SystemPicks();
  /** The places of the items' picks. Both are empty where a question is its only item. */
  readonly #byDocument: number[][] = [];
  readonly #byName = new Map<string, number[]>();
  readonly #lists = new ListScores();
  readonly #isAccepted: boolean[] = [];
  #size = 0;
  #partlyLabelled = 0;

  add(cases: readonly ItemCase[], verdict: Verdict, hasQuorum: boolean, row: RunRow): void {
    const whole = verdictOfAll(row, verdict);
    const ofAll = whole ? casesOf(row, whole, 0).filter((at) => at.row.answer !== undefined) : [];
    const ofGate = byName(cases);
    const all = [...byName([...cases, ...ofAll]).values()];
    for (const at of all) {
      const own = ofGate.get(at.name);
      this.#items.add(at, !hasQuorum ? NO_PICK : own ? gatePick(own, own.verdict) : NOT_SEEN);
    }
    if (!hasParts(verdict)) return;

    const tallies = [verdict, ...(whole ? [whole] : [])].flatMap(
      (each) => kindOf(row).tally?.(row, itemVerdicts(each), row.answer!, row.baseline) ?? [],
    );
    this.#lists.add(all, this.#size, tallies);
    const places = all.map(({ name }) => {
      const group = tallies.map(({ groups }) => groups.get(name)).find(Boolean) ?? name;
      if (!this.#byName.has(group)) this.#byName.set(group, []);
      this.#byName.get(group)!.push(this.#size);
      return this.#size++;
    });
    this.#byDocument.push(places);
    this.#isAccepted.push(verdict.status === "accept");
    this.#partlyLabelled += Number(cases.length < itemVerdicts(verdict).length);
  }

  contributions(): Map<string, number | null> {
    return this.#items.contributions();
  }

  /** On whole documents, where every system has the same fields to get right. */
  systems(): System[] {
    if (this.#size === 0) return this.#items.systems();
    return this.#items.systems().map((system) => {
      const { wrong, confidence, isAnswered } = system.picks;
      const picks = new PickSeries();
      for (const [i, places] of this.#byDocument.entries()) {
        const least = smallest(places.map((place) => confidence[place]!));
        picks.set(i, {
          wrong: largest(places.map((place) => wrong[place]!)),
          confidence: least < 0 ? null : least,
          isAnswered:
            system.kind === "gate"
              ? this.#isAccepted[i]!
              : places.every((place) => isAnswered[place]),
        });
      }
      return { ...system, picks };
    });
  }

  /** A document is answered if any field is, and wrong if any answered field is. */
  read(): { systems: SystemScore[]; documents?: DocumentScores } {
    if (this.#size === 0) return { systems: scoreSystems(this.systems()) };
    const [byField, whole] = [this.#items.systems(), this.systems()];
    const systems = scoreSystems(whole).map((score, i) => ({
      ...score,
      ...scoreOn(byField[i]!.picks, this.#byDocument),
    }));
    const fields = [...this.#byName].map(([name, places]) => {
      const each = places.map((place) => [place]);
      const scores = byField.map(({ picks, ...system }) => ({
        ...system,
        ...scoreOn(picks, each),
      }));
      return { name, rows: places.length, systems: scores };
    });
    const gate = whole[0]!.picks;
    const accepted = gate.answered();
    const errors = accepted.filter((row) => gate.wrong[row]! > 0).length;
    const lists = this.#lists.read(byField);
    const documents = { whole: { accepted: accepted.length, errors }, fields };
    return { systems, documents: { ...documents, ...(lists.length > 0 && { lists }) } };
  }

  warnings(): string[] {
    if (this.#partlyLabelled === 0) return [];
    return [
      `Some fields of ${counted(this.#partlyLabelled, "document")} have no right answer and are not judged, so the error may be too low.`,
    ];
  }
}

/** Members that the gate did not hear are still scored on all that they listed. */
function verdictOfAll(row: RunRow, verdict: Verdict): Verdict | undefined {
  const items = itemVerdicts(verdict);
  const count = ({ members }: Poll) => members.filter(isUsable).length;
  const isPartial = hasLists(items) && items.some(({ poll }) => count(poll) < count(row));
  return isPartial ? verdictOf(row, {}) : undefined;
}

function scoreOn({ wrong, isAnswered }: PickSeries, groups: readonly number[][]) {
  const errors = groups
    .map((places) => places.filter((place) => isAnswered[place]).map((place) => wrong[place]!))
    .filter((answered) => answered.length > 0)
    .map((answered) => largest(answered));
  const error = errors.length > 0 ? mean(errors) : null;
  return { answered: errors.length, coverage: errors.length / groups.length, error };
}
