import { invalidOptions } from "@credalgraph/core/helpers";
import { meetsLabel } from "@credalgraph/core/text";
import type { QuestionAsker } from "../asking/question-asker.ts";
import type { Subject } from "../asking/request.ts";
import type { Dataset } from "../data/read-dataset.ts";
import type { Finding } from "../result.ts";
import type { Method, Study } from "../running/study.ts";
import type { Score } from "../scores/score.ts";

/** It gets a dry run before it is run, so what it refuses is refused before any model is asked. */
export type Experiment = (study: Study) => Promise<Finding[]>;

export async function measured(score: Score, asker: QuestionAsker) {
  const measurement = await score.measure(asker);
  return { ...measurement, uncertainty: rounded(measurement.uncertainty) };
}

/** Floating-point error must not break ties: 0.9 − 0.6 and 0.5 − 0.2 are the same width. */
export function rounded(value: number): number {
  return Number(value.toFixed(9));
}

export function asNumber(score: Score): Method<unknown, number> {
  return { ...score, measure: async (asker) => (await measured(score, asker)).uncertainty };
}

/** The scores that claim to see this order of uncertainty, alone or with the other. */
export function ofOrder(scores: readonly Score[], order: "first" | "second"): Score[] {
  return scores.filter((score) => score.order === order || score.order === "total");
}

export function requireDatasets({ datasets, settings }: Study): readonly Dataset[] {
  refuseOptions({ settings }, "noise", "examples");
  if (datasets.length > 0) return datasets;
  throw invalidOptions(`The study ${settings.study} needs questions. Name a file of them.`);
}

export function refuseOptions(
  { settings }: Pick<Study, "settings">,
  ...names: ("scores" | "noise" | "examples")[]
): void {
  const given = names.find((name) => settings[name]);
  if (given)
    throw invalidOptions(`The study ${settings.study} has no use for ${given} here. Remove that.`);
}

/** Whether an answer is one of these spellings. Given candidates are distinct, however alike. */
export function means(
  study: Study,
  subject: Subject,
  answer: string,
  spellings: readonly string[],
) {
  if (spellings.includes(answer)) return true;
  return (
    !subject.candidates &&
    spellings.some((spelling) => meetsLabel(spelling, answer, study.sameAnswer))
  );
}
