import type { Verdict } from "@credalgraph/core";
import { largest, smallest } from "@credalgraph/core/helpers";
import type { Filter } from "@credalgraph/core/kinds";
import { countTrial, startCounts } from "../risks/tally.ts";
import type { ItemCase } from "./cases.ts";
import { PickSeries } from "./pick-series.ts";
import { gatePick, NO_PICK, type Pick as SystemPick } from "./picks.ts";
import { SystemPicks } from "./system-picks.ts";
import { type System, type SystemScore, scoreSystems } from "./systems.ts";

/** What one system keeps of a run's claims. */
export interface KeptScore extends Pick<SystemScore, "kind" | "name"> {
  /** The share of the claims that it keeps, apart from sentences that assert nothing. */
  share: number;
  /** The answers with a kept claim, and how many of those keep an unsupported one. */
  partly: { accepted: number; errors: number };
  /** The same for the answers that it finds supported whole. */
  whole: { accepted: number; errors: number };
}

/** The scoreboard for a kind that keeps some items and drops the rest. It counts as its certificate does. */
export class FilterBoard {
  readonly #filter: Filter;
  readonly #items = new SystemPicks();
  readonly #truths: (string | null)[] = [];
  /** The places of each answer's items. */
  readonly #answers: number[][] = [];

  constructor(filter: Filter) {
    this.#filter = filter;
  }

  add(cases: readonly ItemCase[], _: Verdict, hasQuorum: boolean): void {
    for (const at of cases) this.#items.add(at, hasQuorum ? gatePick(at, at.verdict) : NO_PICK);
    this.#answers.push(cases.map(({ right }) => this.#truths.push(right) - 1));
  }

  contributions(): Map<string, number | null> {
    return this.#items.contributions();
  }

  /** On whether an answer has an unsupported claim. */
  systems(): System[] {
    return this.#items.systems().map((system) => {
      const picks = new PickSeries();
      for (const [i, places] of this.#answers.entries())
        picks.set(i, this.#pickWhole(system.picks, places));
      return { ...system, picks };
    });
  }

  read(): { systems: SystemScore[]; kept: KeptScore[] } {
    const kept = this.#items.systems().map((system) => this.#scoreKept(system));
    const systems = scoreSystems(this.systems()).map((score, i) => {
      const { accepted, errors } = kept[i]!.partly;
      const error = accepted > 0 ? errors / accepted : null;
      return { ...score, answered: accepted, coverage: accepted / this.#answers.length, error };
    });
    return { systems, kept };
  }

  warnings(): string[] {
    return [];
  }

  /** One failing item settles the whole, so the surest of those decides. Otherwise the least sure does. */
  #pickWhole({ leader, confidence, isAnswered }: PickSeries, places: number[]): SystemPick {
    const { fails } = this.#filter;
    const failing = places.filter((place) => leader[place] === fails);
    const isFailed = failing.length > 0;
    const sureness = isFailed
      ? largest(failing.map((place) => confidence[place]!))
      : smallest(places.map((place) => confidence[place]!));
    if (sureness < 0) return NO_PICK;
    return {
      wrong: Number(isFailed !== places.some((place) => this.#truths[place] === fails)),
      confidence: sureness,
      isAnswered: isFailed
        ? failing.some((place) => isAnswered[place])
        : places.every((place) => isAnswered[place]),
    };
  }

  #scoreKept({ kind, name, picks: { leader, isAnswered } }: System): KeptScore {
    const { scope, fails, neutral } = this.#filter;
    const counts = startCounts({ maxError: 1, confidence: 0, schemaId: scope });
    let kept = 0;
    for (const places of this.#answers) {
      const items = places
        .filter((place) => isAnswered[place] && leader[place] !== null)
        .map((place) => ({ answer: leader[place]!, truth: this.#truths[place]! }));
      countTrial(counts, [{ whole: items.length === places.length, items }]);
      kept += items.filter(({ answer, truth }) => answer !== fails && truth !== neutral).length;
    }
    const [partly, whole] = counts.map(({ accepted, wrong }) => ({ accepted, errors: wrong }));
    const claims = this.#truths.filter((truth) => truth !== neutral).length;
    return { kind, name, share: kept / Math.max(1, claims), partly: partly!, whole: whole! };
  }
}
