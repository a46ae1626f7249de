import type { Method } from "../running/study.ts";
import { matchesInAnyCase } from "../synthetic/case-noise.ts";
import type { Task } from "../synthetic/task.ts";
import { asNumber, type Experiment } from "./experiment.ts";
import { curves, sweepOf, tasksOf } from "./in-context.ts";

const SCORES = ["vanilla", "probint", "credal", "credal-panel", "pos"];

const predictionError: Method<Task, number> = {
  id: "error",
  name: "Prediction error",
  measure: async (asker, { output }) => Number(!matchesInAnyCase(await asker.answer(), output)),
};

/** Section 4.2: more examples are less ignorance, and no less ambiguity. */
export const examples: Experiment = async (study) => {
  const methods = [predictionError, ...study.scores(SCORES).map(asNumber)];
  const sweep = sweepOf(study, "examples");
  return curves(sweep, await study.observe(tasksOf(study, sweep), methods), methods, {
    title: "Uncertainty against examples (figures 7a and 21)",
    caption: "A second-order score should fall as the prediction error does.",
  });
};
