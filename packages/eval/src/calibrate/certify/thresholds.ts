import { smallest } from "@credalgraph/core/helpers";
import { binomialTail } from "../../risks/binomial.ts";
import type { Outcome, Risk } from "../../risks/risk.ts";
import type { Path } from "./paths.ts";
import { outcomeAt } from "./paths.ts";

const MOST_THRESHOLDS = 150;

/** What the gate does at one `minLower`. */
export interface Tally {
  minLower: number;
  accepted: number;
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

export function talliesAt(
  thresholds: readonly number[],
  paths: readonly Path[],
  risk: Risk,
): Tally[] {
  const tallies = thresholds.map((minLower) => ({
    minLower,
    accepted: 0,
    errors: 0,
    expectedErrors: 0,
  }));
  for (const path of paths) {
    // Most thresholds give a row the same outcome as the last, which need not be judged again.
    let judged: {
      trial?: Outcome | undefined;
      counts?: boolean | undefined;
      isWrong?: boolean | undefined;
    } = {};
    for (const tally of tallies) {
      const trial = outcomeAt(tally.minLower, path, risk);
      if (!trial) continue;
      if (trial !== judged.trial)
        judged = { trial, counts: risk.counts(trial), isWrong: risk.isWrong(trial) };
      if (!judged.counts) continue;
      tally.accepted++;
      tally.errors += Number(judged.isWrong);
      tally.expectedErrors += trial.chanceWrong;
    }
  }
  return tallies;
}

/**
 * For risks that share a threshold: at each one, the tally that is furthest from passing. All must
 * pass, so testing that one needs no correction (an intersection-union test).
 */
export function weakestTallies(
  paths: readonly Path[],
  thresholds: readonly number[],
  risks: readonly Risk[],
): Tally[] {
  const tail = ({ errors, accepted }: Tally) => binomialTail(errors, accepted, risks[0]!.maxError);
  return risks
    .map((risk) => talliesAt(thresholds, paths, risk))
    .reduce((weakest, others) =>
      weakest.map((a, i) => (tail(a) > tail(others[i]!) ? a : others[i]!)),
    );
}
