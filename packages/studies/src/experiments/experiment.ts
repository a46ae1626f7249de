// What the experiments share. Each has a dry run first, so it refuses before any model is asked.
import {
  groupBy,
  InputError,
  invalidOptions,
  printable,
  quote,
  seededRandom,
  shuffled,
} from "@credalgraph/core/helpers";
import { meetsLabel } from "@credalgraph/core/text";
import type { Dataset, Item } from "../data/read-dataset.ts";
import type { Column } from "../results/tabulate.ts";
import { type Method, observe, type Study } from "../running/study.ts";
import { type Score, scoreNamed } from "../scores/catalog.ts";

/** The scores that the user chose, or else those of the defaults that the panel is large enough for. */
export function scoresOf({ scores, panel }: Study, defaults: readonly string[]): Score[] {
  const fits = (score: Score) => !score.needsPanel || panel.length > 1;
  const chosen = scores?.map(scoreNamed) ?? defaults.map(scoreNamed).filter(fits);
  const unfit = chosen.find((score) => !fits(score));
  if (unfit) {
    throw invalidOptions(`The score ${quote(unfit.id)} compares models. Give two or more members.`);
  }
  return [...new Set(chosen)].map((score) => {
    return { ...score, measure: (asker) => score.measure(asker).then(rounded) };
  });
}

/** Floating-point error must not break ties: 0.9 − 0.6 and 0.5 − 0.2 are the same width. */
export function rounded(value: number): number {
  return Number(value.toFixed(9));
}

/** The scores that claim to see this order of uncertainty, alone or with the other. */
export function ofOrder(scores: readonly Score[], order: "first" | "second"): Score[] {
  return scores.filter((score) => score.order === order || score.order === "total");
}

/** From each file, a seeded sample of the questions that qualify. A larger `size` only adds to it. */
export function samplesOf(study: Study, qualifies = (_: Item) => true): Dataset[] {
  refuseOptions(study, "noise", "examples");
  if (study.datasets.length === 0) {
    throw invalidOptions(`The study ${study.name} needs questions. Name a file of them.`);
  }
  return study.datasets.map((dataset) => {
    const items = shuffled(dataset.items, seededRandom(`sample ${study.seed}`)).filter(qualifies);
    return { ...dataset, items: items.slice(0, study.size) };
  });
}

/** A column of observations for each sample and model. */
export async function observeSamples<Value>(
  study: Study,
  samples: readonly Dataset[],
  methods: readonly Method<Item, Value>[],
): Promise<Column<Item, Value>[]> {
  const columns = [];
  for (const { name, items } of samples) {
    const byModel = groupBy(await observe(study, items, methods), ({ model }) => model);
    for (const [model, observations] of byModel) {
      columns.push({ name: `${model} · ${name}`, observations });
    }
  }
  return columns;
}

export function requireAnswers({ datasets }: Study, needsOne = (_: Item) => true): void {
  for (const { path, items } of datasets) {
    const bare = items.find((item) => item.answers.length === 0 && needsOne(item));
    if (!bare) continue;
    const message = `In ${printable(path)}, question ${quote(bare.id)} has no right answer. Give each "answer" or "answers".`;
    throw new InputError("no-labels", message);
  }
}

export function refuseOptions(study: Study, ...names: ("scores" | "noise" | "examples")[]): void {
  const given = names.find((name) => study[name]);
  if (!given) return;
  throw invalidOptions(`The study ${study.name} has no use for ${given} here. Remove that.`);
}

/** Whether an answer is one of these spellings. Given candidates are distinct, however alike. */
export function isAmong(study: Study, item: Item, answer: string, spellings: readonly string[]) {
  if (spellings.includes(answer)) return true;
  return !item.candidates && spellings.some((each) => meetsLabel(each, answer, study.sameAnswer));
}
