import { clamp, mean, sum } from "@credalgraph/core/helpers";
import { withinTolerance } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { type Example, labelStageItems } from "../examples.ts";
import { designOf, type Observation, poolOf } from "../fit/design.ts";
import { predictions } from "../fit/log-loss.ts";
import { fitOnce } from "../fit/newton.ts";
import { chooseFloors, chooseLabels } from "../fit/terms.ts";
import { observationsOf } from "../fit-profile.ts";
import type { Lead } from "./stopping.ts";

/** log(p + 1) is nearly p itself, by which one member's 1.0 need not count for much more than 0.9. */
const COARSE_FLOOR = 1;
/** A pool's output is far less noisy than a label, so fitting to it needs less of a prior. */
const RIDGE_TO_IMITATE = 1;
/** More rows change a stage's few weights little, and the search fits hundreds of stages. */
const TO_IMITATE = { mostRows: 600, fewestRows: 250, candidates: 2500 };

export type Pools = ReturnType<typeof poolsOf>;

/** Fits pools of some of a panel's members. */
export function poolsOf(labelled: Observation[], unlabelled: Observation[], tolerance = 0) {
  const terms = chooseFloors(labelled, chooseLabels(labelled, { moreFloors: [COARSE_FLOOR] }));
  const { mostRows, fewestRows, candidates } = TO_IMITATE;
  const affordable = candidates / mean(labelled.map((row) => row.candidates.length));
  const rows = [...labelled, ...unlabelled].slice(0, clamp(affordable, fewestRows, mostRows));
  const targets = predictions(designOf(rows, terms), fitOnce(labelled, terms).at);
  const imitated = rows.map((row, i) => ({ ...row, target: targets[i]! }));
  const questions = [...new Set(labelled.map(({ question }) => question as Example))];
  const hasLabelledLists = questions.every(({ truth }) => truth);

  function fitOn(observations: Observation[], members: string[], ridge?: number) {
    const { design, at } = fitOnce(observations, { ...terms, ridge }, members);
    const leads = weakestLeads(observations, predictions(design, at), tolerance);
    return { pool: poolOf([at], terms), leads };
  }

  /** Fitted to the labels, as it would be if there were no other members. */
  const alone = (members: string[]) =>
    fitOn(hasLabelledLists ? ownItemsOf(questions, members) : labelled, members);
  return {
    alone,
    /** Fitted to say what the whole pool says, which needs no label. Labelled lists are the exception. */
    imitating: (members: string[]) =>
      hasLabelledLists ? alone(members) : fitOn(imitated, members, RIDGE_TO_IMITATE),
    /** The whole pool's chance for its best answer to each row. */
    chances: weakestLeads(imitated, targets, tolerance).map(({ chance }) => chance),
  };
}

/**
 * The labelled items as these members alone list them. On the whole panel's items, a stage would
 * seem to doubt just the lists that lack an item, although it never sees that item.
 */
function ownItemsOf(questions: Example[], heard: string[]): Observation[] {
  const own = (row: Example) => labelStageItems(row, kindOf(row).items(row, heard));
  const relisted = questions.map((row) => ({ ...row, items: own(row) }));
  return observationsOf(relisted, heard);
}

/** A cascade goes on while any item is unsettled, so a question is as sure as its weakest. */
function weakestLeads(rows: Observation[], chances: number[][], tolerance: number): Lead[] {
  const weakest = new Map<object, Lead>();
  for (const [i, row] of rows.entries()) {
    const { question, candidates, noneOfThese } = row;
    const answers = chances[i]!.map((chance, k) => (candidates[k] === noneOfThese ? -1 : chance));
    const best = candidates[answers.indexOf(Math.max(...answers))]!;
    const isRight = withinTolerance(row, best, tolerance);
    const chanceBy = (each: readonly number[]) => sum(isRight.map(({ index }) => each[index]!));
    const { chance = Infinity, trueChance = Infinity } = weakest.get(question) ?? {};
    weakest.set(question, {
      chance: Math.min(chance, chanceBy(chances[i]!)),
      trueChance: Math.min(trueChance, chanceBy(row.target)),
    });
  }
  return [...weakest.values()];
}
