import { smallest } from "@credalgraph/core/helpers";
import { binomialTail } from "../../risks/binomial.ts";
import { inGroups } from "../../risks/groups.ts";
import { isWrongUnder, type Risk } from "../../risks/risk.ts";
import { outcomeAt, type Path, type Step } from "./paths.ts";

const MOST_THRESHOLDS = 150;

/** What the gate does at one `minLower`. */
export interface Tally {
  minLower: number;
  /** In trials, as are the errors. */
  accepted: number;
  acceptedRows: number;
  errors: number;
  /** By the pool's own probabilities. */
  expectedErrors: number;
}

/** Values of `minLower`, from high to low, that let ever more of these rows through in even steps. */
export function thresholdsOf(paths: readonly Path[], risks: readonly Risk[]): number[] {
  const lowers = paths
    .flatMap(({ steps }) => steps.filter((step) => risks.every((risk) => risk.counts(step))))
    .map(({ items }) =>
      smallest(items.filter(({ answer }) => risks[0]!.covers(answer)).map(({ lower }) => lower)),
    )
    .sort((a, b) => b - a);
  const count = Math.min(MOST_THRESHOLDS, lowers.length);
  const thresholds = Array.from({ length: count }, (_, step) => {
    const lower = lowers[Math.ceil(((step + 1) * lowers.length) / count) - 1]!;
    return Math.floor(lower * 1e6) / 1e6;
  });
  return [...new Set(thresholds)];
}

export function talliesAt(thresholds: number[], paths: readonly Path[], risk: Risk): Tally[] {
  const tallies = thresholds.map((minLower): Tally => {
    return { minLower, accepted: 0, acceptedRows: 0, errors: 0, expectedErrors: 0 };
  });
  for (const group of inGroups(paths)) addTrial(tallies, group, risk);
  return tallies;
}

function addTrial(tallies: readonly Tally[], group: readonly Path[], risk: Risk): void {
  const outcomes: (Step | undefined)[] = [];
  let judged: ReturnType<typeof judge> | undefined;
  for (const tally of tallies) {
    // Most thresholds give a trial the same outcomes as the last, which need not be judged again.
    for (let i = 0; i < group.length; i++) {
      const outcome = outcomeAt(tally.minLower, group[i]!, risk);
      if (outcome !== outcomes[i]) judged = undefined;
      outcomes[i] = outcome;
    }
    judged ??= judge(outcomes, risk);
    if (judged.rows === 0) continue;
    tally.accepted++;
    tally.acceptedRows += judged.rows;
    tally.errors += Number(judged.isWrong);
    tally.expectedErrors += judged.chanceWrong;
  }
}

function judge(outcomes: readonly (Step | undefined)[], risk: Risk) {
  const trial = outcomes.filter((step): step is Step => step !== undefined && risk.counts(step));
  const chanceWrong = trial.reduce((soFar, step) => soFar + (1 - soFar) * step.chanceWrong, 0);
  return { rows: trial.length, isWrong: isWrongUnder(risk, trial), chanceWrong };
}

/**
 * For risks that share a threshold: at each one, the tally that is furthest from passing. All must
 * pass, so testing that one needs no correction (an intersection-union test).
 */
export function weakestTallies(paths: readonly Path[], thresholds: number[], risks: Risk[]) {
  const tail = ({ errors, accepted }: Tally) => binomialTail(errors, accepted, risks[0]!.maxError);
  return risks
    .map((risk) => talliesAt(thresholds, paths, risk))
    .reduce((weakest, others) =>
      weakest.map((a, i) => (tail(a) > tail(others[i]!) ? a : others[i]!)),
    );
}
