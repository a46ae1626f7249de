import { aggregate, type Profile } from "@credalgraph/core";
import {
  exceeds,
  gatedBounds,
  isUsable,
  isWithinTolerance,
  largest,
  mayLackProposal,
  stageProfiles,
} from "@credalgraph/core/internal";
import type { Example } from "../examples.ts";
import { logistic, logit } from "../fit/log-odds.ts";

const MOST_THRESHOLDS = 150;

/** What one stage makes of a row. A profile that is no cascade has one stage. */
interface Step {
  /** What it accepts, if `minLower` is low enough. */
  answer: string | null;
  /** The stage accepts at any `minLower` up to this. −1 if it never does. */
  lower: number;
  /** The cascade gives up here at any `minLower` above this. */
  upper: number;
  isWrong: boolean;
  /** By the pool's own probabilities. */
  chanceWrong: number;
}

/** All that a row can come to, whatever `minLower` is. */
export interface Path {
  /** They end before the first stage that lacks a report. */
  steps: Step[];
  hasFailure: boolean;
  /** A reference member answers what the stages do not, and is right by definition. */
  hasReference: boolean;
}

/** What the gate does at one `minLower`. */
export interface Tally {
  minLower: number;
  accepted: number;
  errors: number;
  /** By the pool's own probabilities. */
  expectedErrors: number;
}

/** Asks `aggregate` itself about each stage, so that what is certified is the gate that users get. */
export function pathsOf(examples: readonly Example[], profile: Profile): Path[] {
  const stages = stageProfiles(profile);
  const hasReference = Boolean(profile.cascade?.reference);
  return examples.map((example) => {
    const usable = example.members.filter(isUsable).map(({ id }) => id);
    const heard =
      profile.cascade && mayLackProposal(example)
        ? []
        : stages.filter(({ members }) => members.every((id) => usable.includes(id)));
    const steps = heard.map((stage) => stepOf(example, stage));
    return { steps, hasFailure: heard.length < stages.length, hasReference };
  });
}

/** What a profile makes of a row if `minLower` is no obstacle. */
export function stepOf(example: Example, profile: Profile): Step {
  const verdict = aggregate(example, { profile, gate: { minLower: 0 } });
  const { answer, cascade } = verdict;
  const bounds = gatedBounds(verdict);
  const answers = bounds.filter(({ candidate }) => candidate !== example.noneOfThese);
  const upper = largest(answers.map((bound) => bound.upper));
  if (answer === null) return { answer, lower: -1, upper, isWrong: true, chanceWrong: 1 };
  const leader = bounds.find(({ candidate }) => candidate === answer)!;
  const { margins } = stageProfiles(profile)[(cascade?.stage ?? 1) - 1]!.pool;
  const chance = margins
    ? logistic(logit(leader.lower) + margins.down)
    : (leader.lower + leader.upper) / 2;
  const isWrong = !isWithinTolerance(answer, example.right, profile.tolerance);
  return { answer, lower: leader.lower, upper, isWrong, chanceWrong: 1 - chance };
}

/** Values of `minLower`, from high to low, that let ever more of these rows through in even steps. */
export function thresholdsOf(paths: readonly { steps: { lower: number }[] }[]): number[] {
  const lowers = paths
    .flatMap(({ steps }) => steps.map(({ lower }) => lower))
    .filter((lower) => lower >= 0)
    .sort((a, b) => b - a);
  const count = Math.min(MOST_THRESHOLDS, lowers.length);
  const thresholds = Array.from({ length: count }, (_, step) => {
    const lower = lowers[Math.ceil(((step + 1) * lowers.length) / count) - 1]!;
    return Math.floor(lower * 1e6) / 1e6;
  });
  return [...new Set(thresholds)];
}

export function tallies(paths: readonly Path[], thresholds: readonly number[]): Tally[] {
  return thresholds.map((minLower) => {
    const tally = { minLower, accepted: 0, errors: 0, expectedErrors: 0 };
    const accepts = ({ lower }: Step) => !exceeds(minLower, lower);
    const stops = (step: Step) => accepts(step) || exceeds(minLower, step.upper);
    for (const { steps, hasFailure, hasReference } of paths) {
      const last = steps.find(stops);
      if (last && accepts(last)) {
        tally.accepted++;
        tally.errors += Number(last.isWrong);
        tally.expectedErrors += last.chanceWrong;
      } else if (hasReference && (last || !hasFailure)) {
        // A row that a failure sent to the reference is left out: an outage must not earn credit.
        tally.accepted++;
      }
    }
    return tally;
  });
}
