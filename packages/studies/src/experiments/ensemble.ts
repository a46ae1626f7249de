import type { CredalSet } from "@credalgraph/core";
import { byColumn, invalidOptions, largest, mean } from "@credalgraph/core/helpers";
import { statedCredalSet } from "../asking/beliefs.ts";
import type { Subject } from "../asking/question-asker.ts";
import { settled } from "../asking/unscored.ts";
import type { Finding } from "../result.ts";
import { isScored } from "../results/tabulate.ts";
import { type Method, observe, type Study } from "../running/study.ts";
import type { Score } from "../scores/catalog.ts";
import { matchesInAnyCase } from "../synthetic/case-noise.ts";
import { type Alarm, detection } from "./detection.ts";
import { isAmong, refuseOptions, requireAnswers, samplesOf, scoresOf } from "./experiment.ts";
import { statedAgainstIdeal } from "./ideal.ts";
import { sweepOf } from "./in-context.ts";

type Case = Subject & { isRight(candidate: string): boolean };

/** Section 4.3: which of the shared candidates are wrong? The first member proposes them (D.1.2). */
export async function ensemble(study: Study): Promise<Finding[]> {
  refuseOptions(study, "scores");
  if (study.panel.length < 2)
    throw invalidOptions("The study ensemble compares models. Give two or more.");
  return study.datasets.length > 0 ? onQuestions(study) : onSyntheticTask(study);
}

async function onQuestions(study: Study): Promise<Finding[]> {
  const samples = samplesOf(study).map(({ name, items }) => {
    const cases = items.map((item) => {
      const isRight = (answer: string) => isAmong(study, item, answer, item.answers.flat());
      return { ...item, isRight };
    });
    return { name, cases };
  });
  requireAnswers(study);
  return (await judgeCandidates(study, samples)).findings;
}

async function onSyntheticTask(study: Study): Promise<Finding[]> {
  const { tasks, levels, fixed } = sweepOf(study, "examples");
  const cases = tasks.map((task) => {
    return { ...task, isRight: (candidate: string) => matchesInAnyCase(candidate, task.output) };
  });
  const { findings, columns } = await judgeCandidates(study, [{ name: "synthetic", cases }]);
  const level = { noise: fixed, examples: levels.at(-1)! };
  const bestInformed = columns[0]!.observations
    .filter(isScored)
    .filter(({ item, method }) => item.examples === level.examples && method.id === "credal-panel")
    .map(({ item, value }) => ({ output: item.output, belief: value.belief }));
  return [...findings, statedAgainstIdeal(study.panel, level, bestInformed)];
}

/** The paper judges every candidate. A gate judges only the answer, so that is shown too. */
async function judgeCandidates<Of extends Case>(
  study: Study,
  samples: { name: string; cases: Of[] }[],
) {
  const methods = scoresOf(study, ["credal-panel", "mean-panel"]).map(onEachCandidate);
  const proposer = [...study.models.keys()].slice(0, 1);
  const columns = [];
  for (const { name, cases } of samples) {
    columns.push({ name, observations: await observe(study, cases, methods, proposer) });
  }
  const findings = [
    detection("Finding wrong candidates (figure 7b)", methods, columns, (o) => o.value.alarms),
    detection("Finding when the mean's answer is wrong", methods, columns, ({ value }) => {
      const pooled = byColumn(Object.values(value.belief.members), mean);
      const ofAnswers = pooled.slice(0, value.alarms.length);
      return value.alarms[ofAnswers.indexOf(largest(ofAnswers))]!;
    }),
  ];
  return { findings, columns };
}

/** Gives an alarm for each candidate, none-of-these aside. */
function onEachCandidate(score: Score): Method<Case, { belief: CredalSet; alarms: Alarm[] }> {
  return {
    ...score,
    async measure(asker, { isRight }) {
      const belief = await statedCredalSet(asker, "panel");
      const alarms = (await asker.candidates()).map(async (each) => {
        return { uncertainty: await score.measure(asker.about(each)), isDue: !isRight(each) };
      });
      return { belief, alarms: await settled(alarms) };
    },
  };
}
