import type { Costs, Verdict } from "@credalgraph/core";
import { largest, mean, smallest } from "@credalgraph/core/helpers";
import { costOf, isCheaper } from "@credalgraph/core/internal";
import { baselinePick, type Case, opinionsOf, voteOf, votePick } from "./picks.ts";

/** What each way of deciding would have cost for a row, by the user's `costs`. */
export interface MeanCosts {
  gate: number;
  vote: number;
  /** Null if the rows have no `baseline`. */
  baseline: number | null;
  /** Of always abstaining. */
  handOver: number;
  /** In a tie, handing over comes first, and then the baseline. */
  cheapest: "handOver" | "baseline" | "gate" | "vote";
}

/** Sums the costs of the rows that were decided under any. A system with no answer hands over. */
export class CostTally {
  readonly #means = { handOver: 0, baseline: 0, gate: 0, vote: 0 };
  #rows = 0;
  #hasBaseline = false;

  add(at: Case, verdict: Verdict, costs: Costs | undefined): void {
    if (!costs) return;
    const costOfGiving = (answer: string | null) => costOf(costs, answer, at.right);
    const opinions = opinionsOf(at.row);
    // A vote among tied answers gives each of them equally often.
    const answers = votePick(at, opinions).isAnswered
      ? voteOf(at.row, opinions).best.map((k) => at.row.candidates[k]!)
      : [null];
    const paid = {
      handOver: costOfGiving(null),
      baseline: baselineCost(at, costs),
      gate: costOfGiving(verdict.answer),
      vote: mean(answers.map(costOfGiving)),
    };
    this.#rows++;
    this.#hasBaseline ||= at.row.baseline !== undefined;
    for (const system of SYSTEMS) {
      this.#means[system] += (paid[system] - this.#means[system]) / this.#rows;
    }
  }

  read(): { meanCosts?: MeanCosts } {
    if (this.#rows === 0) return {};
    const means = this.#means;
    const compared = SYSTEMS.filter((system) => system !== "baseline" || this.#hasBaseline);
    const least = smallest(compared.map((system) => means[system]));
    const cheapest = compared.find((system) => !isCheaper(least, means[system]))!;
    const baseline = this.#hasBaseline ? means.baseline : null;
    return { meanCosts: { ...means, baseline, cheapest } };
  }
}

const SYSTEMS = ["handOver", "baseline", "gate", "vote"] as const;

/** A wrong baseline that is no candidate has no entry, and is taken to be the worst case. */
function baselineCost(at: Case, costs: Costs): number {
  const { row, right } = at;
  const { isAnswered, wrong } = baselinePick({ ...at, tolerance: 0 });
  if (!isAnswered) return costOf(costs, null, right);
  const answers = row.candidates.filter((candidate) => candidate !== row.noneOfThese);
  if (answers.includes(row.baseline!) && wrong) return costOf(costs, row.baseline!, right);
  if (!wrong) return answers.includes(right!) ? costOf(costs, right, right) : 0;
  if (typeof costs.wrong === "number") return costs.wrong;
  return largest(Object.keys(costs.wrong).map((answer) => costOf(costs, answer, right)));
}
