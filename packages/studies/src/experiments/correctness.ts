import { seededRandom } from "@credalgraph/core/helpers";
import type { Dataset, Item } from "../data/read-dataset.ts";
import { referenceOf, requireAnswers, sampleOf } from "../data/sample.ts";
import type { Finding } from "../result.ts";
import { byModel } from "../results/tabulate.ts";
import type { Method, Study } from "../running/study.ts";
import type { Score } from "../scores/score.ts";
import { type Alarm, detection } from "./detection.ts";
import { type Experiment, means, measured, requireDatasets } from "./experiment.ts";

const BASELINES = ["is-true", "label-probability", "mi-total", "dinco", "vanilla", "top-4", "cot"];
const SECOND_ORDER = ["probint", "credal", "pos", "credal-panel"];
const PRODUCTS = SECOND_ORDER.map((id) => `product-${id}`);

/** Section 5.1: which predictions are wrong? First on clear questions, then on all. */
export const correctness: Experiment = async (study) => {
  const datasets = requireDatasets(study);
  for (const dataset of datasets) requireAnswers(dataset);
  const clear = datasets.map((each) => sampleOf(each, study.settings, (item) => !item.ambiguous));
  const mixed = datasets.map((each) => sampleOf(each, study.settings));
  return [
    ...(await wrongAnswers(study, {
      title: "Correctness detection without ambiguity (table 1)",
      samples: clear.filter(({ items }) => items.length > 0),
      scores: study.scores([...BASELINES, "mean", "mean-panel", ...SECOND_ORDER]),
    })),
    ...(await wrongAnswers(study, {
      title: "Correctness detection under ambiguity (figure 10)",
      samples: mixed.filter(({ items }) => items.some(({ ambiguous }) => ambiguous)),
      scores: study.scores([...BASELINES, "definetti", ...SECOND_ORDER, ...PRODUCTS]),
    })),
  ];
};

async function wrongAnswers(
  study: Study,
  { title, samples, scores }: { title: string; samples: Dataset[]; scores: Score[] },
): Promise<Finding[]> {
  if (samples.length === 0) return [];
  const methods = scores.map((score) => graded(study, score));
  const columns = [];
  for (const { name, items } of samples) {
    columns.push(...byModel(name, await study.observe(items, methods)));
  }
  return [detection(title, methods, columns, ({ value }) => value)];
}

function graded(study: Study, score: Score): Method<Item, Alarm> {
  return {
    ...score,
    async measure(asker, item) {
      const { uncertainty, answer } = await measured(score, asker);
      const meant = intendedAnswer(item, study.settings.seed);
      return { uncertainty, isDue: !means(study, item, answer ?? (await asker.answer()), meant) };
    },
  };
}

/** Of an ambiguous question's answers one is drawn as meant, and the others count as wrong. */
function intendedAnswer(item: Item, seed: number): string[] {
  let rest = seededRandom(`${seed} meant by ${item.id}`)();
  for (const [index, probability] of referenceOf(item).entries()) {
    rest -= probability;
    if (rest < 0) return item.answers[index]!;
  }
  return item.answers.at(-1)!;
}
