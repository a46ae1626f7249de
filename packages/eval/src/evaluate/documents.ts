import type { Verdict } from "@credalgraph/core";
import { invalidOptions, largest, mean, smallest } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { fieldRows } from "../documents/field-rows.ts";
import { counted } from "../format.ts";
import type { MistakeLog } from "./mistakes.ts";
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
 * Every system's picks on the fields of a run's records, counted by document. The fields of one
 * document go wrong together, so counting them apart would overstate the evidence.
 */
export class DocumentPicks {
  readonly #fields = new SystemPicks();
  /** The places of the fields' picks. */
  readonly #byDocument: number[][] = [];
  readonly #byName = new Map<string, number[]>();
  readonly #isAccepted: boolean[] = [];
  #size = 0;
  #partlyLabelled = 0;

  constructor(tolerance: number | undefined) {
    if (tolerance)
      throw invalidOptions("A record's fields are right or wrong. Remove the tolerance.");
  }

  add(record: RunRow, verdict: Verdict, mistakes: MistakeLog): void {
    const places = fieldRows(record).map(({ name, ...at }) => {
      const own = verdict.fields![name]!;
      this.#fields.add(at, own.status === "unavailable" ? NO_PICK : gatePick(at, own));
      mistakes.add(at, own);
      if (!this.#byName.has(name)) this.#byName.set(name, []);
      this.#byName.get(name)!.push(this.#size);
      return this.#size++;
    });
    this.#byDocument.push(places);
    this.#isAccepted.push(verdict.status === "accept");
    this.#partlyLabelled += Number(places.length < Object.keys(verdict.fields!).length);
  }

  contributions(): Map<string, number | null> {
    return this.#fields.contributions();
  }

  /** On whole documents, where every system has the same fields to get right. */
  systems(): System[] {
    return this.#fields.systems().map((system) => {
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
  read(): { systems: SystemScore[]; documents: DocumentScores } {
    const [byField, whole] = [this.#fields.systems(), this.systems()];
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
