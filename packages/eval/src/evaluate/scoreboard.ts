import type { Verdict } from "@credalgraph/core";
import { largest, mean, smallest } from "@credalgraph/core/helpers";
import { hasParts } from "@credalgraph/core/internal";
import { itemVerdicts } from "@credalgraph/core/kinds";
import { counted } from "../format.ts";
import type { ItemCase } from "./cases.ts";
import { PickSeries } from "./pick-series.ts";
import { gatePick, NO_PICK } from "./picks.ts";
import { SystemPicks } from "./system-picks.ts";
import { type System, type SystemScore, scoreSystems } from "./systems.ts";

export interface FieldScore {
  name: string;
  /** The documents in which it is labelled. */
  rows: number;
  /** In the order of the evaluation's `systems`. */
  systems: Pick<SystemScore, "kind" | "name" | "answered" | "coverage" | "error">[];
}

/** What `evaluate` adds for a run of records. */
export interface DocumentScores {
  /** The records that were accepted with every field, and how many of those have a wrong one. */
  whole: { accepted: number; errors: number };
  fields: FieldScore[];
}

/**
 * Every system's picks on the items of a run, counted by question. The items of one question go
 * wrong together, so counting them apart would overstate the evidence.
 */
export class Scoreboard {
  readonly #items = new SystemPicks();
  /** The places of the items' picks. Both are empty where a question is its only item. */
  readonly #byDocument: number[][] = [];
  readonly #byName = new Map<string, number[]>();
  readonly #isAccepted: boolean[] = [];
  #size = 0;
  #partlyLabelled = 0;

  add(cases: readonly ItemCase[], verdict: Verdict, hasQuorum: boolean): void {
    for (const at of cases) this.#items.add(at, hasQuorum ? gatePick(at, at.verdict) : NO_PICK);
    if (!hasParts(verdict)) return;

    const places = cases.map(({ name }) => {
      if (!this.#byName.has(name)) this.#byName.set(name, []);
      this.#byName.get(name)!.push(this.#size);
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
    return { systems, documents: { whole: { accepted: accepted.length, errors }, fields } };
  }

  warnings(): string[] {
    if (this.#partlyLabelled === 0) return [];
    return [
      `Some fields of ${counted(this.#partlyLabelled, "document")} have no right answer and are not judged, so the error may be too low.`,
    ];
  }
}

function scoreOn({ wrong, isAnswered }: PickSeries, groups: readonly number[][]) {
  const errors = groups
    .map((places) => places.filter((place) => isAnswered[place]).map((place) => wrong[place]!))
    .filter((answered) => answered.length > 0)
    .map((answered) => largest(answered));
  const error = errors.length > 0 ? mean(errors) : null;
  return { answered: errors.length, coverage: errors.length / groups.length, error };
}
