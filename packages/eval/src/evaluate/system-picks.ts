import { mean } from "@credalgraph/core/helpers";
import { isUsable } from "@credalgraph/core/internal";
import { PickSeries } from "./pick-series.ts";
import type { Case, Pick } from "./picks.ts";
import {
  averagePick,
  baselinePick,
  memberPick,
  NO_PICK,
  opinionsOf,
  unanimityPick,
  votePick,
} from "./picks.ts";
import type { System } from "./systems.ts";

/** Every system's pick on every scored item. */
export class SystemPicks {
  size = 0;
  readonly #series = {
    gate: new PickSeries(),
    baseline: new PickSeries(),
    vote: new PickSeries(),
    unanimity: new PickSeries(),
    average: new PickSeries(),
  };
  /** Each member's own picks, and those of the others' average. */
  readonly #members = new Map<string, { alone: PickSeries; without: PickSeries }>();
  /** An average of lower probabilities is no probability, so it is not shown as one. */
  readonly #isHidden: Partial<Record<System["kind"], boolean>> = { baseline: true, average: false };

  /** Returns the item's place in every series. */
  add(at: Case, gatePick: Pick): number {
    const { row } = at;
    const { gate, baseline, vote, unanimity, average } = this.#series;
    for (const { id } of row.members) {
      if (this.#members.has(id)) continue;
      // A member that joins late has failed so far, and the average without it is the whole average.
      const earlier = average.wrong.map((_, place) => average.at(place));
      const alone = new PickSeries(earlier.map(() => NO_PICK));
      this.#members.set(id, { alone, without: new PickSeries(earlier) });
    }

    const opinions = opinionsOf(row);
    const voted = votePick(at, opinions);
    gate.push(gatePick);
    baseline.push(baselinePick(at));
    vote.push(voted);
    unanimity.push(unanimityPick(at, opinions, voted));
    average.push(averagePick(at, opinions));
    for (const [id, { alone, without }] of this.#members) {
      const own = opinions.find((opinion) => opinion.id === id);
      const others = opinions.filter((opinion) => opinion !== own);
      alone.push(own ? memberPick(at, own) : NO_PICK);
      without.push(averagePick(at, others));
    }
    this.#isHidden.baseline &&= row.baseline === undefined;
    this.#isHidden.average ||= row.members.some((each) => isUsable(each) && !each.probabilities);
    return this.size++;
  }

  /** How much the AURC of the members' average rises without each member. Empty if there is only one. */
  contributions(): Map<string, number> {
    if (this.#members.size < 2) return new Map();
    const whole = mean(this.#series.average.risks());
    return new Map(
      [...this.#members].map(([id, { without }]) => [id, mean(without.risks()) - whole]),
    );
  }

  systems(): System[] {
    const pooled = Object.entries(this.#series).map(
      ([name, picks]) => ({ kind: name, name, picks }) as System,
    );
    return [
      ...pooled.filter(({ kind }) => !this.#isHidden[kind]),
      ...[...this.#members].map(
        ([name, { alone }]): System => ({ kind: "member", name, picks: alone }),
      ),
    ];
  }
}
