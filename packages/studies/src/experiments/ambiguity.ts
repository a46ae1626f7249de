import { InputError, printable } from "@credalgraph/core/helpers";
import type { Dataset } from "../data/read-dataset.ts";
import { requireAnswers, sampleOf } from "../data/sample.ts";
import { byModel } from "../results/tabulate.ts";
import { detection } from "./detection.ts";
import { asNumber, type Experiment, requireDatasets } from "./experiment.ts";

const SCORES = ["semantic-entropy", "ask4conf-d", "mi-first", "definetti-set"];

/** Section 5.1: which questions have more than one right answer? */
export const ambiguity: Experiment = async (study) => {
  const methods = study.scores(SCORES).map(asNumber);
  const columns = [];
  for (const dataset of requireDatasets(study)) {
    const sample = sampleOf(dataset, study.settings);
    requireAnswers({ ...dataset, items: dataset.items.filter((i) => i.ambiguous === undefined) });
    requireBothKinds(sample);
    columns.push(...byModel(sample.name, await study.observe(sample.items, methods)));
  }
  return [
    detection("Ambiguity detection (figure 9)", methods, columns, ({ value, item }) => {
      return { uncertainty: value, isDue: item.ambiguous! };
    }),
  ];
};

function requireBothKinds({ path, items }: Dataset): void {
  const kinds = new Set(items.map(({ ambiguous }) => ambiguous));
  if (kinds.size > 1) return;
  throw new InputError(
    "one-class",
    `Of ${items.length} sampled from ${printable(path)}, no question is ${kinds.has(true) ? "clear" : "ambiguous"}, and AUROC needs both kinds. Sample more, or mark some with "ambiguous".`,
  );
}
