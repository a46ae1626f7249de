// What the studies of section 4 share: tasks at several levels, and curves over them.
import { invalidOptions, printable, seededRandom, shuffled } from "@credalgraph/core/helpers";
import { requireAnswers } from "../data/sample.ts";
import type { Finding } from "../result.ts";
import { average } from "../results/tabulate.ts";
import type { Method, Observation, Study } from "../running/study.ts";
import { type Level, type Pair, rulePairs, type Task, taskOf } from "../synthetic/task.ts";

/** The level that a study varies, and its values. The other level is held fixed. */
export interface Sweep {
  varied: keyof Level;
  levels: number[];
  fixed: number;
}

const DEFAULTS = {
  noise: { levels: [0, 0.1, 0.2, 0.3, 0.4, 0.5], fixed: 0.25 },
  examples: { levels: [1, 2, 5, 10, 20, 40, 80], fixed: 80 },
};
const OTHER = { noise: "examples", examples: "noise" } as const;
const AXES = {
  noise: { symbol: "p", axis: "Case noise, p" },
  examples: { symbol: "m", axis: "In-context examples, m" },
};

export function sweepOf({ settings }: Study, varied: keyof Level): Sweep {
  const held = OTHER[varied];
  const [fixed, ...more] = settings[held] ?? [DEFAULTS[held].fixed];
  if (more.length > 0)
    throw invalidOptions(`The study ${settings.study} holds ${held} fixed. Give one value.`);
  const levels = [...new Set(settings[varied] ?? DEFAULTS[varied].levels)].sort((a, b) => a - b);
  return { varied, levels, fixed: fixed! };
}

export function tasksOf(study: Study, { varied, levels, fixed }: Sweep): Task[] {
  const examples = varied === "examples" ? levels.at(-1)! : fixed;
  return Array.from({ length: study.settings.sets }, (_, set) => {
    const seed = `${study.settings.seed} set ${set}`;
    const pairs = pairsOf(study, examples + 1, seed);
    return levels.map((level) => {
      return taskOf(pairs, { noise: fixed, examples: fixed, [varied]: level }, seed);
    });
  }).flat();
}

/** The rows of the user's file, if there is one, take the place of the rule. */
function pairsOf({ datasets, settings }: Study, count: number, seed: string): Pair[] {
  const [dataset, ...more] = datasets;
  if (!dataset) return rulePairs(count, seed);
  if (more.length > 0)
    throw invalidOptions(`The study ${settings.study} takes one file of questions.`);
  requireAnswers(dataset);
  if (dataset.items.length < count) {
    const path = printable(dataset.path);
    throw invalidOptions(
      `${count - 1} examples need ${count} rows, and ${path} has fewer. Lower examples.`,
    );
  }
  return shuffled(dataset.items, seededRandom(seed)).map(({ question, answers, candidates }) => {
    return { input: question, output: answers[0]![0]!, candidates };
  });
}

/** One finding for each model, with a column for each level. */
export function curves(
  { varied, levels, fixed }: Sweep,
  observations: readonly Observation<Task, number>[],
  methods: readonly Pick<Method<Task, number>, "id" | "name">[],
  { title, caption }: Pick<Finding, "title" | "caption">,
): Finding[] {
  const { symbol, axis } = AXES[varied];
  const models = new Set(observations.map(({ model }) => model));
  if (methods.length === 0) return [];
  return [...models].map((model) => {
    const columns = levels.map((level) => ({
      name: `${symbol} = ${level}`,
      observations: observations.filter((o) => o.model === model && o.item[varied] === level),
    }));
    return {
      title: `${title}: ${model}`,
      caption: `Mean ± deviation over the runs, at ${AXES[OTHER[varied]].symbol} = ${fixed}. ${caption}`,
      ...average(methods, columns),
      chart: { kind: "curve", measure: "Uncertainty", axis, levels },
    };
  });
}
