import { mean } from "@credalgraph/core/helpers";
import { isUsable } from "@credalgraph/core/internal";
import { PickSeries } from "./pick-series.ts";
import {
  averagePick,
  baselinePick,
  type Case,
  memberPick,
  opinionsOf,
  type Pick,
  unanimityPick,
  votePick,
} from "./picks.ts";
import type { System } from "./systems.ts";

interface MemberPicks {
  alone: PickSeries;
  /** Of the pool of the other members. */
  without: PickSeries;
}

/** Every system's pick on every scored row. */
export class SystemPicks {
  #size = 0;
  readonly #gate = new PickSeries();
  readonly #vote = new PickSeries();
  readonly #unanimity = new PickSeries();
  readonly #average = new PickSeries();
  readonly #baseline = new PickSeries();
  readonly #members = new Map<string, MemberPicks>();
  #hasBaseline = false;
  #hasDistributions = true;

  add(at: Case, gate: Pick): void {
    const { row } = at;
    const index = this.#size++;
    const opinions = opinionsOf(row);
    const vote = votePick(at, opinions);
    this.#hasBaseline ||= row.baseline !== undefined;
    this.#hasDistributions &&= row.members.filter(isUsable).every((each) => each.probabilities);
    this.#gate.set(index, gate);
    this.#vote.set(index, vote);
    this.#unanimity.set(index, unanimityPick(at, opinions, vote));
    this.#average.set(index, averagePick(at, opinions));
    this.#baseline.set(index, baselinePick(at));

    for (const { id } of row.members) {
      if (!this.#members.has(id))
        this.#members.set(id, { alone: new PickSeries(), without: new PickSeries() });
    }
    for (const [id, { alone, without }] of this.#members) {
      const own = opinions.find((opinion) => opinion.id === id);
      const others = opinions.filter((opinion) => opinion !== own);
      if (own) alone.set(index, memberPick(at, own));
      // Before a member first appeared, the pool without it was the whole pool.
      without.copyFrom(this.#average, index).set(index, averagePick(at, others));
    }
  }

  /** How much the AURC of the members' average rises without this member. Null if it is alone. */
  contributions(): Map<string, number | null> {
    const whole = mean(this.#average.risks());
    const rise = (without: PickSeries) =>
      this.#members.size > 1 ? mean(without.risks()) - whole : null;
    return new Map([...this.#members].map(([id, { without }]) => [id, rise(without)]));
  }

  systems(): System[] {
    const named = (kind: System["kind"], picks: PickSeries, name: string = kind) => {
      return { kind, name, picks: picks.fillTo(this.#size) };
    };
    return [
      named("gate", this.#gate),
      ...(this.#hasBaseline ? [named("baseline", this.#baseline)] : []),
      named("vote", this.#vote),
      named("unanimity", this.#unanimity),
      // An average of lower probabilities is no probability, so it is not shown as one.
      ...(this.#hasDistributions ? [named("average", this.#average)] : []),
      ...[...this.#members].map(([id, { alone }]) => named("member", alone, id)),
    ];
  }
}
