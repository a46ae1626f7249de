import { asNumber, type Experiment, ofOrder } from "./experiment.ts";
import { curves, sweepOf, tasksOf } from "./in-context.ts";

const SCORES = ["vanilla", "definetti-set", "probint", "credal", "credal-panel", "pos"];

/** Section 4.1: more case noise is more ambiguity, and no more ignorance. */
export const noise: Experiment = async (study) => {
  const scores = study.scores(SCORES);
  const sweep = sweepOf(study, "noise");
  const observations = await study.observe(tasksOf(study, sweep), scores.map(asNumber));
  return [
    ...curves(sweep, observations, ofOrder(scores, "first"), {
      title: "First order against noise (figure 6a)",
      caption: "A first-order score should rise with p.",
    }),
    ...curves(sweep, observations, ofOrder(scores, "second"), {
      title: "Second order against noise (figure 6b)",
      caption: "A second-order score should stay flat.",
    }),
  ];
};
