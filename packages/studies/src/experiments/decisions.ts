import { type Belief, bounds } from "@credalgraph/core";
import { byColumn, mean } from "@credalgraph/core/helpers";
import { tiedBest } from "@credalgraph/core/internal";
import { statedCredalSet, statedIntervals } from "../asking/beliefs.ts";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { UNSUPPORTED, Unscored } from "../asking/unscored.ts";
import { sampleOf } from "../data/sample.ts";
import { byModel, compare } from "../results/tabulate.ts";
import type { Method } from "../running/study.ts";
import { underClarifications } from "../scores/mi-clarifications.ts";
import { type Experiment, refuseOptions, requireDatasets } from "./experiment.ts";

/** The chance that a rule picks the model's own prediction, if it breaks ties at random. */
type Rule = Method<unknown, number>;

const RULES = [
  byBound("precise", "Precise", "lower", (asker) => statedCredalSet(asker, "once")),
  { id: "bayes", name: "Bayes", measure: bayes },
  byBound("maximin", "Maximin", "lower", (asker) => statedIntervals(asker)),
  byBound("maximax", "Maximax", "upper", (asker) => statedIntervals(asker)),
];
const PANEL_RULES = [
  byBound("maximin-panel", "Maximin of the panel", "lower", (asker) =>
    statedCredalSet(asker, "panel"),
  ),
  byBound("maximax-panel", "Maximax of the panel", "upper", (asker) =>
    statedCredalSet(asker, "panel"),
  ),
];

/** Section 5.2: which decision rule, applied to what the model states, gives the answer that it gave? */
export const decisions: Experiment = async (study) => {
  refuseOptions(study, "scores");
  const rules = study.panel.length > 1 ? [...RULES, ...PANEL_RULES] : RULES;
  const columns = [];
  for (const dataset of requireDatasets(study)) {
    const { name, items } = sampleOf(dataset, study.settings);
    columns.push(...byModel(name, await study.observe(items, rules)));
  }
  return [
    {
      title: "Agreement with the model's own answer (figure 14)",
      caption:
        "The share of questions, mean ± deviation over the repeats. A tie among k answers counts 1/k.",
      ...compare(rules, columns, (repeat) => mean(repeat.map(({ value }) => value))),
      chart: { kind: "comparison", measure: "Agreement" },
    },
  ];
};

function byBound(
  id: string,
  name: string,
  side: "lower" | "upper",
  beliefOf: (asker: QuestionAsker) => Promise<Belief>,
): Rule {
  return {
    id,
    name,
    async measure(asker) {
      if (asker.subject.candidates && !asker.followsFormats) {
        throw new Unscored(UNSUPPORTED, "Its answer is its likeliest candidate by construction.");
      }
      const belief = await beliefOf(asker);
      // The model cannot answer "none of these", so no rule may.
      const answers = bounds(belief).filter(({ candidate }) => candidate !== belief.noneOfThese);
      const picks = tiedBest(answers, (bound) => bound[side]).map(({ candidate }) => candidate);
      return credit(picks, await asker.answer());
    },
  };
}

/** The answer that is likeliest on average over the clarifications of the question. */
async function bayes(asker: QuestionAsker): Promise<number> {
  const expected = byColumn(await underClarifications(asker, [await asker.answer()]), mean);
  const picks = tiedBest([...expected.keys()], (meaning) => expected[meaning]!);
  return credit(picks, 0);
}

function credit<T>(picks: readonly T[], own: T): number {
  return picks.includes(own) ? 1 / picks.length : 0;
}
