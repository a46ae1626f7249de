// Section 4: tasks at several levels of noise or of examples, and curves over them.
import {
  groupBy,
  invalidOptions,
  printable,
  seededRandom,
  shuffled,
} from "@credalgraph/core/helpers";
import type { Finding } from "../result.ts";
import { type Named, spreadOf, tabulate } from "../results/tabulate.ts";
import { type Method, type Observation, observe, type Study } from "../running/study.ts";
import { matchesInAnyCase } from "../synthetic/case-noise.ts";
import { type Level, type Pair, rulePairs, type Task, taskOf } from "../synthetic/task.ts";
import { ofOrder, requireAnswers, scoresOf } from "./experiment.ts";

const SECOND_ORDER = ["probint", "credal", "credal-panel", "pos"];

/** Each level's symbol, and its defaults when it is varied and when it is held fixed. */
const LEVELS = {
  noise: { symbol: "p", axis: "Case noise", levels: [0, 0.1, 0.2, 0.3, 0.4, 0.5], fixed: 0.25 },
  examples: {
    symbol: "m",
    axis: "In-context examples",
    levels: [1, 2, 5, 10, 20, 40, 80],
    fixed: 80,
  },
};

const predictionError: Method<Task, number> = {
  id: "error",
  name: "Prediction error",
  measure: async (asker, { output }) => Number(!matchesInAnyCase(await asker.answer(), output)),
};

/** Section 4.1: more case noise is more ambiguity, and no more ignorance. */
export async function noise(study: Study): Promise<Finding[]> {
  const scores = scoresOf(study, ["vanilla", "definetti-set", ...SECOND_ORDER]);
  const sweep = sweepOf(study, "noise");
  const observations = await observe(study, sweep.tasks, scores);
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
}

/** Section 4.2: more examples are less ignorance, and no less ambiguity. */
export async function examples(study: Study): Promise<Finding[]> {
  const methods = [predictionError, ...scoresOf(study, ["vanilla", ...SECOND_ORDER])];
  const sweep = sweepOf(study, "examples");
  return curves(sweep, await observe(study, sweep.tasks, methods), methods, {
    title: "Uncertainty against examples (figures 7a and 21)",
    caption: "A second-order score should fall as the prediction error does.",
  });
}

/** In each set, a task for each value of one level, with the other held fixed. */
export function sweepOf(study: Study, varied: keyof Level) {
  const held: keyof Level = varied === "noise" ? "examples" : "noise";
  const [fixed = LEVELS[held].fixed, ...more] = study[held] ?? [];
  if (more.length > 0)
    throw invalidOptions(`The study ${study.name} holds ${held} fixed. Give one value.`);
  const levels = [...new Set(study[varied] ?? LEVELS[varied].levels)].sort((a, b) => a - b);
  const mostExamples = varied === "examples" ? levels.at(-1)! : fixed;
  const tasks = [...Array(study.sets).keys()].flatMap((set) => {
    const seed = `${study.seed} set ${set}`;
    const pairs = pairsOf(study, mostExamples + 1, seed);
    return levels.map((at) => taskOf(pairs, { noise: fixed, examples: fixed, [varied]: at }, seed));
  });
  return { varied, levels, held, fixed, tasks };
}

/** The rows of the user's file, if there is one, take the place of the rule. */
function pairsOf(study: Study, count: number, seed: string): Pair[] {
  const [dataset, ...more] = study.datasets;
  if (!dataset) return rulePairs(count, seed);
  if (more.length > 0) throw invalidOptions(`The study ${study.name} takes one file of questions.`);
  requireAnswers(study);
  if (dataset.items.length < count) {
    throw invalidOptions(
      `${count - 1} examples need ${count} rows, and ${printable(dataset.path)} has fewer. Lower examples.`,
    );
  }
  return shuffled(dataset.items, seededRandom(seed)).map(({ question, answers, candidates }) => {
    return { input: question, output: answers[0]![0]!, candidates };
  });
}

/** One finding for each model, with a column for each level. */
function curves(
  { varied, levels, held, fixed }: ReturnType<typeof sweepOf>,
  observations: readonly Observation<Task, number>[],
  methods: readonly Named[],
  { title, caption }: Pick<Finding, "title" | "caption">,
): Finding[] {
  if (methods.length === 0) return [];
  const { symbol, axis } = LEVELS[varied];
  return [...groupBy(observations, ({ model }) => model)].map(([model, own]) => {
    const columns = levels.map((level) => ({
      name: `${symbol} = ${level}`,
      observations: own.filter(({ item }) => item[varied] === level),
    }));
    return {
      title: `${title}: ${model}`,
      caption: `Mean ± deviation over the runs, at ${LEVELS[held].symbol} = ${fixed}. ${caption}`,
      ...tabulate(methods, columns, (scored) => spreadOf(scored.map(({ value }) => value))),
      chart: { kind: "curve", measure: "Uncertainty", axis: `${axis}, ${symbol}`, levels },
    };
  });
}
