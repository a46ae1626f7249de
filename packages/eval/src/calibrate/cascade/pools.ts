import type { Pool } from "@credalgraph/core";
import { clamp, mean, sum } from "@credalgraph/core/helpers";
import { withinTolerance } from "@credalgraph/core/internal";
import type { Example } from "../examples.ts";
import { designOf, type Observation, poolOf, type Terms } from "../fit/design.ts";
import { predictions } from "../fit/log-loss.ts";
import { fit } from "../fit/newton.ts";
import { chooseFloors, chooseLabels } from "../fit/terms.ts";
import { ownItemsOf } from "./own-items.ts";
import type { Lead } from "./stopping.ts";

/** log(p + 1) is nearly p itself, by which one member's 1.0 need not count for much more than 0.9. */
const COARSE_FLOOR = 1;
/** A pool's output is far less noisy than a label, so fitting to it needs less of a prior. */
const RIDGE_TO_IMITATE = 1;
/** More rows change a stage's few weights little, and the search fits hundreds of stages. */
const TO_IMITATE = { mostRows: 600, fewestRows: 250, candidates: 2500 };

/** Pools of some of a panel's members, which are given as indexes. */
export class Pools {
  readonly #ids: string[];
  readonly #labelled: readonly Observation[];
  readonly #terms: Terms;
  readonly #tolerance: number;
  /** Their targets are the whole pool's probabilities. */
  readonly #imitated: Observation[];

  constructor(
    ids: string[],
    labelled: readonly Observation[],
    unlabelled: readonly Observation[],
    tolerance = 0,
  ) {
    this.#ids = ids;
    this.#tolerance = tolerance;
    this.#labelled = labelled;
    this.#terms = chooseFloors(labelled, chooseLabels(labelled, { moreFloors: [COARSE_FLOOR] }));
    const everyone = [...ids.keys()];
    const { mostRows, fewestRows, candidates } = TO_IMITATE;
    const affordable = candidates / mean(labelled.map((row) => row.candidates.length));
    const rows = [...labelled, ...unlabelled].slice(0, clamp(affordable, fewestRows, mostRows));
    const { at } = fit(designOf(labelled, everyone, this.#terms));
    const targets = predictions(designOf(rows, everyone, this.#terms), at);
    this.#imitated = rows.map((row, i) => ({ ...row, target: targets[i]! }));
  }

  /** The whole pool's chance for its best answer to each row. */
  get chances(): number[] {
    const targets = this.#imitated.map(({ target }) => target);
    return this.#weakestLeads(this.#imitated, targets).map(({ chance }) => chance);
  }

  /** Fitted to the labels, as it would be if there were no other members. */
  alone(members: readonly number[]): Pool {
    return (this.#fitOnOwnItems(members) ?? this.#fit(this.#labelled, members)).pool;
  }

  /** Fitted to say what the whole pool says, which needs no label. Labelled lists are the exception. */
  imitating(members: readonly number[]): { pool: Pool; leads: Lead[] } {
    return this.#fitOnOwnItems(members) ?? this.#fit(this.#imitated, members, RIDGE_TO_IMITATE);
  }

  #fitOnOwnItems(members: readonly number[]) {
    const questions = [...new Set(this.#labelled.map(({ question }) => question as Example))];
    if (!questions.every(({ truth }) => truth)) return undefined;
    const heard = members.map((member) => this.#ids[member]!);
    return this.#fit(
      questions.flatMap((question) => ownItemsOf(question, heard)),
      [...heard.keys()],
    );
  }

  #fit(rows: readonly Observation[], members: readonly number[], ridge?: number) {
    const design = designOf(rows, members, { ...this.#terms, ...(ridge && { ridge }) });
    const { at } = fit(design);
    return {
      pool: poolOf([at], this.#terms),
      leads: this.#weakestLeads(rows, predictions(design, at)),
    };
  }

  /** A cascade goes on while any item is unsettled, so a question is as sure as its weakest. */
  #weakestLeads(rows: readonly Observation[], chances: readonly (readonly number[])[]): Lead[] {
    const weakest = new Map<object, Lead>();
    for (const [i, row] of rows.entries()) {
      const lead = this.#leadOf(row, chances[i]!);
      const { chance, trueChance } = weakest.get(row.question) ?? lead;
      weakest.set(row.question, {
        chance: Math.min(chance, lead.chance),
        trueChance: Math.min(trueChance, lead.trueChance),
      });
    }
    return [...weakest.values()];
  }

  #leadOf(row: Observation, chances: readonly number[]): Lead {
    const isRight = withinTolerance(
      row,
      row.candidates[bestAnswer(row, chances)]!,
      this.#tolerance,
    );
    const chanceBy = (each: readonly number[]) => sum(isRight.map(({ index }) => each[index]!));
    return { chance: chanceBy(chances), trueChance: chanceBy(row.target) };
  }
}

function bestAnswer({ candidates, noneOfThese }: Observation, chances: readonly number[]): number {
  const answers = chances.map((chance, k) => (candidates[k] === noneOfThese ? -1 : chance));
  return answers.indexOf(Math.max(...answers));
}
