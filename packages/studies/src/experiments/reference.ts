import { entropy } from "@credalgraph/core";
import { normalise } from "@credalgraph/core/internal";
import { concordance } from "@credalgraph/eval";
import { counted } from "@credalgraph/eval/internal";
import { settled } from "../asking/unscored.ts";
import { type Dataset, type Item, referenceOf } from "../data/read-dataset.ts";
import { decompose } from "../metrics/decompose.ts";
import type { Finding } from "../result.ts";
import { type Column, compare, isScored } from "../results/tabulate.ts";
import type { Method, Observation, Study } from "../running/study.ts";
import { frequencies } from "../scores/sampled.ts";
import {
  isAmong,
  observeSamples,
  ofOrder,
  requireAnswers,
  rounded,
  samplesOf,
  scoresOf,
} from "./experiment.ts";

const SCORES = [
  ...["semantic-entropy", "vanilla", "cot", "mi-first", "mi-second", "definetti-set"],
  ...["probint", "credal", "credal-panel"].flatMap((id) => [`${id}-bound`, `${id}-set`]),
  "pos-set",
];
/** Rounds that no score draws, so that none is judged against its own samples. */
const ROUNDS = [1, 2];
/** What an answer that was never sampled is taken to have, since 0 would make KL infinite. */
const UNSEEN = 0.01;

/** Appendix D.2: do the scores rank questions as equation 11 does, given the true distribution? */
export async function reference(study: Study): Promise<Finding[]> {
  const scores = scoresOf(study, SCORES);
  const samples = samplesOf(study);
  requireAnswers(study);
  const columns = await observeSamples(study, samples, [divergenceIn(study), ...scores]);
  const againstEntropy = columns.map((column) =>
    withTruth(column, ({ item }) => rounded(entropy(referenceOf(item)))),
  );
  const againstDivergence = columns.map((column) => {
    const trialOf = ({ item, repeat }: Observation<Item>) => `${repeat} ${item.id}`;
    const measured = column.observations.filter(({ method }) => method.id === "divergence");
    const divergences = new Map(measured.map((each) => [trialOf(each), each.value]));
    return withTruth(column, (each) => divergences.get(trialOf(each)));
  });
  const caption = `Concordance, mean ± deviation over the repeats. Higher is better.${caveat(samples)}`;
  const findings = [
    {
      title: "Second order against KL divergence (figures 12 and 13)",
      caption,
      ...agreement(ofOrder(scores, "second"), againstDivergence, "KL(p* ‖ p̂), bits"),
    },
    {
      title: "First order against entropy (figure 22)",
      caption,
      ...agreement(ofOrder(scores, "first"), againstEntropy, "H(p*), bits"),
    },
  ];
  return findings.filter(({ rows }) => rows.length > 0);
}

/** KL(p* ‖ p̂), where p̂ is how often the model gives each right answer, and any other. */
function divergenceIn(study: Study): Method<Item, number> {
  return {
    id: "divergence",
    name: "KL divergence",
    async measure(asker, item) {
      const samples = (await settled(ROUNDS.map((round) => asker.sampledAnswers(round)))).flat();
      // Place 0 is for answers that are not right.
      const places = samples.map(
        (sample) =>
          1 + item.answers.findIndex((spellings) => isAmong(study, item, sample, spellings)),
      );
      const shares = frequencies(places, 1 + item.answers.length);
      const predicted = normalise(shares.map((share, place) => share || (place > 0 ? UNSEEN : 0)));
      return rounded(decompose([0, ...referenceOf(item)], predicted).secondOrder);
    },
  };
}

function withTruth(
  column: Column<Item, number>,
  truthOf: (observation: Observation<Item>) => number | undefined,
) {
  const observations = column.observations.map((observation) => {
    const [score, truth] = [observation.value, truthOf(observation)];
    const value = score === undefined || truth === undefined ? undefined : { score, truth };
    return { ...observation, value };
  });
  return { ...column, observations };
}

function agreement(
  methods: readonly { id: string; name: string }[],
  columns: readonly Column<Item, { score: number; truth: number }>[],
  truth: string,
): Omit<Finding, "title" | "caption"> {
  const table = compare(methods, columns, (repeat) =>
    concordance(
      repeat.map(({ value }) => value.score),
      repeat.map(({ value }) => value.truth),
    ),
  );
  const points = columns[0]!.observations
    .filter(isScored)
    .filter(({ repeat, method }) => repeat === 0 && methods.some(({ id }) => id === method.id))
    .map(({ method, value }) => ({ method: method.name, ...value }));
  return { ...table, chart: { kind: "scatter", measure: "Concordance", truth, points } };
}

function caveat(samples: readonly Dataset[]): string {
  const items = samples.flatMap((sample) => sample.items);
  const assumed = items.filter(
    ({ answers, probabilities }) => answers.length > 1 && !probabilities,
  );
  if (assumed.length === 0) return "";
  return `\nFor ${counted(assumed.length, "question")} without "probabilities", the answers are taken as equally likely.`;
}
