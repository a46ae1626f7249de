import type { CredalSet } from "@credalgraph/core";
import { byColumn, invalidOptions, largest, mean } from "@credalgraph/core/helpers";
import { statedCredalSet } from "../asking/beliefs.ts";
import type { Subject } from "../asking/request.ts";
import { settled } from "../asking/unscored.ts";
import { requireAnswers, sampleOf } from "../data/sample.ts";
import type { Finding, Stated } from "../result.ts";
import { type Column, isScored } from "../results/tabulate.ts";
import type { Method, Study } from "../running/study.ts";
import { utilitarianOfPanel } from "../scores/sampled.ts";
import type { Score } from "../scores/score.ts";
import { credalOfPanel } from "../scores/second-order.ts";
import { matchesInAnyCase } from "../synthetic/case-noise.ts";
import { type Alarm, detection } from "./detection.ts";
import type { Experiment } from "./experiment.ts";
import { means, measured, refuseOptions, requireDatasets } from "./experiment.ts";
import { idealRows, idealsOf } from "./ideal.ts";
import { sweepOf, tasksOf } from "./in-context.ts";

type Case = Subject & { isRight(candidate: string): boolean };

interface Judged {
  belief: CredalSet;
  /** One for each candidate, none-of-these aside. */
  alarms: Alarm[];
}

/** Section 4.3: which of the shared candidates are wrong? The first member proposes them (D.1.2). */
export const ensemble: Experiment = async (study) => {
  refuseOptions(study, "scores");
  if (study.panel.length < 2)
    throw invalidOptions("The study ensemble compares models. Give two or more.");
  return study.datasets.length > 0 ? onQuestions(study) : onSyntheticTask(study);
};

const METHODS = [credalOfPanel.answer, utilitarianOfPanel].map(onEachCandidate);

function onEachCandidate(score: Score): Method<Case, Judged> {
  return {
    ...score,
    async measure(asker, { isRight }) {
      const belief = await statedCredalSet(asker, "panel");
      const alarms = (await asker.candidates()).map(async (candidate) => {
        const { uncertainty } = await measured(score, asker.about(candidate));
        return { uncertainty, isDue: !isRight(candidate) };
      });
      return { belief, alarms: await settled(alarms) };
    },
  };
}

async function onSyntheticTask(study: Study): Promise<Finding[]> {
  const sweep = sweepOf(study, "examples");
  const cases = tasksOf(study, sweep).map((task) => {
    return { ...task, isRight: (candidate: string) => matchesInAnyCase(candidate, task.output) };
  });
  const observations = await study.observe(cases, METHODS, study.models.slice(0, 1));
  const bestInformed = observations
    .filter(isScored)
    .filter(({ item, method }) => item.examples === sweep.levels.at(-1) && method === METHODS[0])
    .map(({ item, value }) => ({ task: item, statements: statementsOf(value.belief) }));
  const shown = bestInformed.find((each) => idealsOf(each).length > 0) ?? bestInformed[0];
  return [
    ...detections([{ name: "synthetic", observations }]),
    {
      title: "Stated against ideal probabilities (figure 8)",
      caption: `The probability given to a right answer with ℓ lower-case letters, at m = ${sweep.levels.at(-1)} and p = ${sweep.fixed}.`,
      ...idealRows(study.panel, sweep.fixed, bestInformed),
      chart: {
        kind: "credal",
        statements: shown?.statements ?? [],
        ideal: shown ? idealsOf(shown) : [],
      },
    },
  ];
}

async function onQuestions(study: Study): Promise<Finding[]> {
  const columns = [];
  for (const dataset of requireDatasets(study)) {
    requireAnswers(dataset);
    const cases = sampleOf(dataset, study.settings).items.map((item) => {
      return {
        ...item,
        isRight: (answer: string) => means(study, item, answer, item.answers.flat()),
      };
    });
    const observations = await study.observe(cases, METHODS, study.models.slice(0, 1));
    columns.push({ name: dataset.name, observations });
  }
  return detections(columns);
}

/** The paper judges every candidate. A gate judges only the answer, so that is shown too. */
function detections(columns: Column<Case, Judged>[]): Finding[] {
  return [
    detection("Finding wrong candidates (figure 7b)", METHODS, columns, (o) => o.value.alarms),
    detection("Finding when the mean's answer is wrong", METHODS, columns, ({ value }) => {
      const pooled = byColumn(Object.values(value.belief.members), mean);
      const ofAnswers = pooled.slice(0, value.alarms.length);
      return value.alarms[ofAnswers.indexOf(largest(ofAnswers))]!;
    }),
  ];
}

function statementsOf({ candidates, members }: CredalSet): Stated[] {
  return Object.entries(members).flatMap(([member, chances]) =>
    candidates.map((candidate, i) => ({ candidate, member, probability: chances[i]! })),
  );
}
