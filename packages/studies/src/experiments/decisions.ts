import { bounds } from "@credalgraph/core";
import { byColumn, mean } from "@credalgraph/core/helpers";
import { tiedBest } from "@credalgraph/core/internal";
import { type Source, statedCredalSet, statedIntervals } from "../asking/beliefs.ts";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { UNSUPPORTED, Unscored } from "../asking/unscored.ts";
import type { Finding } from "../result.ts";
import { compare } from "../results/tabulate.ts";
import type { Study } from "../running/study.ts";
import { underClarifications } from "../scores/mi-clarifications.ts";
import { observeSamples, refuseOptions, samplesOf } from "./experiment.ts";

/** Each measures the chance that it picks the model's own prediction, if it breaks ties at random. */
const RULES = [
  { id: "precise", name: "Precise", measure: byBound("lower", "once") },
  { id: "bayes", name: "Bayes", measure: bayes },
  { id: "maximin", name: "Maximin", measure: byBound("lower") },
  { id: "maximax", name: "Maximax", measure: byBound("upper") },
];
const PANEL_RULES = [
  { id: "maximin-panel", name: "Maximin of the panel", measure: byBound("lower", "panel") },
  { id: "maximax-panel", name: "Maximax of the panel", measure: byBound("upper", "panel") },
];

/** Section 5.2: which decision rule, applied to what the model states, gives the answer that it gave? */
export async function decisions(study: Study): Promise<Finding[]> {
  refuseOptions(study, "scores");
  const rules = study.panel.length > 1 ? [...RULES, ...PANEL_RULES] : RULES;
  const columns = await observeSamples(study, samplesOf(study), rules);
  return [
    {
      title: "Agreement with the model's own answer (figure 14)",
      caption:
        "The share of questions, mean ± deviation over the repeats. A tie among k answers counts 1/k.",
      ...compare(rules, columns, (repeat) => mean(repeat.map(({ value }) => value))),
      chart: { kind: "comparison", measure: "Agreement" },
    },
  ];
}

/** Picks by one side of the bounds: of a source's credal set, or else of the model's intervals. */
function byBound(side: "lower" | "upper", source?: Source) {
  return async (asker: QuestionAsker) => {
    if (asker.subject.candidates && !asker.followsFormats) {
      throw new Unscored(UNSUPPORTED, "Its answer is its likeliest candidate by construction.");
    }
    const belief = await (source ? statedCredalSet(asker, source) : statedIntervals(asker));
    // The model cannot answer "none of these", so no rule may.
    const answers = bounds(belief).filter(({ candidate }) => candidate !== belief.noneOfThese);
    const picks = tiedBest(answers, (bound) => bound[side]).map(({ candidate }) => candidate);
    return credit(picks, await asker.answer());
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
