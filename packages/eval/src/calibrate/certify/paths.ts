// What the gate would make of a labelled row at any threshold. Each stage is decided once, by the
// code that a live panel runs, so that what is certified is the gate that users get.

import type { Profile, Report } from "@credalgraph/core";
import { exceeds, largest, smallest } from "@credalgraph/core/helpers";
import {
  gatedBounds,
  type Headroom,
  hasFailedRuns,
  headroomOf,
  isWithinTolerance,
  settles,
  stageProfiles,
} from "@credalgraph/core/internal";
import { itemVerdicts, kindOf, mayLackProposal, verdictOf } from "@credalgraph/core/kinds";
import type { Outcome, Risk } from "../../risks/risk.ts";
import { rightIn } from "../../risks/truth.ts";
import { type Example, labelStageItems } from "../examples.ts";
import { logistic, logit } from "../fit/log-odds.ts";

interface AcceptedItem {
  answer: string;
  truth: string | null;
  /** It is accepted at any `minLower` up to this. */
  lower: number;
  /** By the pool's own probabilities. */
  chanceWrong: number;
}

/** What one stage accepts if `minLower` is no obstacle. A profile that is no cascade has one stage. */
export interface Step extends Outcome {
  items: AcceptedItem[];
  /** Of the item that is likeliest to be wrong. */
  chanceWrong: number;
  /** The highest `minLower` at which every item is accepted. */
  allUpTo: number;
  /** Of every item, accepted or not. */
  headrooms: Headroom[];
}

export interface Path {
  group: string | undefined;
  /** They end before the first stage that lacks a report. */
  steps: Step[];
  hasFailure: boolean;
  /** What a reference member answers, where the stages do not accept every item. */
  fallback: Step | undefined;
}

/** `stages` decide each row in turn. By default they are the profile's own. */
export function pathsOf(
  examples: readonly Example[],
  profile: Profile,
  stages = stageProfiles(profile),
): Path[] {
  const reference = profile.cascade?.reference?.member;
  return examples.map((row) => {
    const fallback = reference === undefined ? undefined : answerBy(reference, row, profile);
    const lacksReference = reference !== undefined && !fallback;
    const isHalted = lacksReference || (profile.cascade && mayLackProposal(row));
    const steps = isHalted ? [] : stages.flatMap((stage) => stepOf(row, stage) ?? []);
    const path = { group: row.group, steps, hasFailure: steps.length < stages.length, fallback };
    return stages.length > 1 && row.members.some(hasFailedRuns) ? atWorst(path, profile) : path;
  });
}

/**
 * A cascade stops by the runs that came back, but accepts only if the failed ones could not matter,
 * so the steps do not show where it stops. The row earns no credit, and is wrong if any stage is.
 */
function atWorst(path: Path, { tolerance }: Profile): Path {
  const isWrong = ({ answer, truth }: AcceptedItem) => !isWithinTolerance(answer, truth, tolerance);
  const wrong = path.steps.filter(({ items }) => items.some(isWrong));
  const steps = wrong.sort((a, b) => b.allUpTo - a.allUpTo).slice(0, 1);
  return { ...path, steps, hasFailure: false };
}

/** With no other report, a cascade goes straight to its reference, which is right by definition. */
function answerBy(reference: string, example: Example, profile: Profile): Step | undefined {
  const members = example.members.map(
    (report): Report => (report.id === reference ? report : { id: report.id, status: "skipped" }),
  );
  const step = stepOf({ ...example, members }, profile);
  return step && { ...step, chanceWrong: 0 };
}

function stepOf(example: Example, profile: Profile): Step | undefined {
  const verdict = verdictOf(example, { profile, gate: { minLower: 0 } });
  if (verdict.status === "unavailable") return undefined;

  const stage = verdict.cascade ? stageProfiles(profile)[verdict.cascade.stage - 1] : profile;
  const margins = stage?.pool.margins;
  const verdicts = itemVerdicts(verdict);
  const headrooms = verdicts.map(({ poll }) => headroomOf(poll, poll.noneOfThese));
  const known = labelStageItems(example, verdicts);
  const dropped = kindOf(example).filter?.fails;
  const items = verdicts.flatMap(({ name, poll }) => {
    const leader = gatedBounds(poll).find(({ candidate }) => candidate === poll.answer);
    if (!leader) return [];
    const { candidate: answer, lower, upper } = leader;
    const chance = margins ? logistic(logit(lower) + margins.down) : (lower + upper) / 2;
    const truth = rightIn(poll, known.find((item) => item.name === name)?.right ?? null);
    return { answer, truth, lower, chanceWrong: answer === dropped ? 0 : 1 - chance };
  });
  const allUpTo = smallest(headrooms.map(({ lower }) => lower));
  const whole = verdict.status === "accept";
  return { whole, items, chanceWrong: worstChance(items), allUpTo, headrooms };
}

/**
 * What is accepted when the answers that a risk covers need `minLower`. Other answers need nothing,
 * which leaves a reference the fewest questions, and so is the worst case for this risk.
 */
export function outcomeAt(minLower: number, path: Path, { covers }: Risk): Step | undefined {
  const step = lastStepAt(minLower, path);
  // A row that a failure sent to the reference is left out: an outage must not earn credit.
  if (!step) return undefined;

  if (!exceeds(minLower, step.allUpTo)) return step;
  if (step.items.every(({ answer, lower }) => exceeds(minLower, lower) && covers(answer)))
    return path.fallback;

  const items = step.items.filter(
    ({ answer, lower }) => !exceeds(minLower, lower) || !covers(answer),
  );
  if (items.length === step.headrooms.length) return step;
  if (path.fallback) return path.fallback;
  return { ...step, whole: false, items, chanceWrong: worstChance(items) };
}

function lastStepAt(minLower: number, { steps, hasFailure }: Path): Step | undefined {
  if (steps.length === 1 && !hasFailure) return steps[0];
  const last = hasFailure ? undefined : steps.at(-1);
  return steps.find(
    (step) => step === last || step.headrooms.every((each) => settles(each, minLower)),
  );
}

function worstChance(items: readonly AcceptedItem[]): number {
  return largest([0, ...items.map(({ chanceWrong }) => chanceWrong)]);
}
