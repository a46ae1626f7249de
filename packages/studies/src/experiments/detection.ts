// Section 5.1: how well each score finds ambiguous questions, and wrong answers.
import { oneClass, printable, seededRandom } from "@credalgraph/core/helpers";
import { auroc } from "@credalgraph/eval";
import { type Dataset, type Item, referenceOf } from "../data/read-dataset.ts";
import type { Finding } from "../result.ts";
import { type Column, compare, type Named, type Scored } from "../results/tabulate.ts";
import type { Method, Study } from "../running/study.ts";
import type { Score } from "../scores/catalog.ts";
import { isAmong, observeSamples, requireAnswers, samplesOf, scoresOf } from "./experiment.ts";

/** A score, and whether it should have been high. */
export interface Alarm {
  uncertainty: number;
  isDue: boolean;
}

const FIRST_ORDER = ["semantic-entropy", "ask4conf-d", "mi-first", "definetti-set"];
const BASELINES = ["is-true", "label-probability", "mi-total", "dinco", "vanilla", "top-4", "cot"];
const SECOND_ORDER = ["probint", "credal", "pos", "credal-panel"];
const PRODUCTS = SECOND_ORDER.map((id) => `product-${id}`);

/** Which questions have more than one right answer? */
export async function ambiguity(study: Study): Promise<Finding[]> {
  const scores = scoresOf(study, FIRST_ORDER);
  const samples = samplesOf(study);
  requireAnswers(study, ({ ambiguous }) => ambiguous === undefined);
  for (const sample of samples) requireBothKinds(sample);
  const columns = await observeSamples(study, samples, scores);
  return [
    detection("Ambiguity detection (figure 9)", scores, columns, ({ value, item }) => {
      return { uncertainty: value, isDue: item.ambiguous! };
    }),
  ];
}

/** Which predictions are wrong? First on clear questions, then on all. */
export async function correctness(study: Study): Promise<Finding[]> {
  const clear = samplesOf(study, (item) => !item.ambiguous).filter(({ items }) => items.length > 0);
  const mixed = samplesOf(study).filter(({ items }) => items.some((item) => item.ambiguous));
  requireAnswers(study);
  async function findWrongAnswers(setting: string, samples: Dataset[], ids: string[]) {
    const methods = scoresOf(study, [...BASELINES, ...ids]).map((score) => graded(study, score));
    if (samples.length === 0) return [];
    const columns = await observeSamples(study, samples, methods);
    return [detection(`Correctness detection ${setting}`, methods, columns, ({ value }) => value)];
  }
  const onClear = ["mean", "mean-panel", ...SECOND_ORDER];
  const onMixed = ["definetti", ...SECOND_ORDER, ...PRODUCTS];
  return [
    ...(await findWrongAnswers("without ambiguity (table 1)", clear, onClear)),
    ...(await findWrongAnswers("under ambiguity (figure 10)", mixed, onMixed)),
  ];
}

/** A table of AUROC, with a row for each method. */
export function detection<Item, Value>(
  title: string,
  methods: readonly Named[],
  columns: readonly Column<Item, Value>[],
  alarmsIn: (observation: Scored<Item, Value>) => Alarm | Alarm[],
): Finding {
  const table = compare(methods, columns, (repeat) => {
    const alarms = repeat.flatMap(alarmsIn);
    const scores = alarms.map(({ uncertainty }) => uncertainty);
    const labels = alarms.map(({ isDue }) => isDue);
    return auroc(scores, labels);
  });
  return {
    title,
    caption: "AUROC, mean ± deviation over the repeats. Higher is better, and 0.5 is chance.",
    ...table,
    chart: { kind: "comparison", measure: "AUROC", chance: 0.5 },
  };
}

function graded(study: Study, score: Score): Method<Item, Alarm> {
  return {
    ...score,
    async measure(asker, item) {
      const uncertainty = await score.measure(asker);
      const answer = await (score.answer?.(asker) ?? asker.answer());
      return { uncertainty, isDue: !isAmong(study, item, answer, intendedAnswer(study, item)) };
    },
  };
}

/** Of an ambiguous question's answers one is drawn as meant, and the others count as wrong. */
function intendedAnswer({ seed }: Study, item: Item): string[] {
  let rest = seededRandom(`${seed} meant by ${item.id}`)();
  for (const [index, probability] of referenceOf(item).entries()) {
    rest -= probability;
    if (rest < 0) return item.answers[index]!;
  }
  return item.answers.at(-1)!;
}

function requireBothKinds({ path, items }: Dataset): void {
  const kinds = new Set(items.map(({ ambiguous }) => ambiguous));
  if (kinds.size > 1) return;
  throw oneClass(
    `Of ${items.length} sampled from ${printable(path)}, no question is ${kinds.has(true) ? "clear" : "ambiguous"}, and AUROC needs both kinds. Sample more, or mark some with "ambiguous".`,
  );
}
