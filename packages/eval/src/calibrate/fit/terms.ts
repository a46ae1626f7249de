import { cached, mean } from "@credalgraph/core/helpers";
import { FLOOR, type Observation, type Terms } from "./design.ts";
import { logLoss } from "./log-loss.ts";
import { fitOnce, refit } from "./newton.ts";

const FOLDS = 5;
/** A fit takes time cubic in its parameters, and a cascade needs hundreds of fits. */
const MOST_BIASES = 100;
/** In nats over all rows. Terms that gain less are mostly noise, which scatters tied scores. */
const LEAST_GAIN = 2;
/** Token probabilities tell answers apart far below the usual floor. */
const FINE_FLOOR = 1e-5;
/** Of the reports. Models that state their probabilities seldom go so low. */
const SHARE_IN_TOKEN_PROBABILITIES = 1 / 3;

/** Gives a bias to the candidates that are on offer in most rows, if that helps. */
export function chooseLabels(observations: readonly Observation[], terms: Terms = {}): Terms {
  const labels = recurring(observations).slice(0, MOST_BIASES).sort();
  return labels.length > 0 ? better(observations, terms, { ...terms, labels }) : terms;
}

/** Says so, if some labels can get no bias. */
export function warnOfUnbiased(observations: readonly Observation[]): string[] {
  const { length } = recurring(observations);
  if (length <= MOST_BIASES) return [];
  return [
    `Of the ${length} labels, only the ${MOST_BIASES} that members name most were tried with a bias of their own. The certificate covers them all.`,
  ];
}

/** Adds a term for very small probabilities, if members state any and it helps. */
export function chooseFloors(observations: readonly Observation[], terms: Terms): Terms {
  const isTiny = (p: number) => p > 0 && p < FLOOR / 10;
  const share = mean(
    observations.flatMap(({ stated }) => stated.map((each) => Number(each.some(isTiny)))),
  );
  if (share === 0) return terms;

  const moreFloors = [...(terms.moreFloors ?? []), FINE_FLOOR];
  // Token probabilities have no ties to scatter, so there any gain will do.
  const leastGain = share > SHARE_IN_TOKEN_PROBABILITIES ? 0 : LEAST_GAIN;
  return better(observations, terms, { ...terms, moreFloors }, leastGain);
}

/** By cross-validation. The rows must be in random order. */
function better(rows: readonly Observation[], simple: Terms, rich: Terms, least = LEAST_GAIN) {
  const gain = heldOutLoss(rows, simple) - heldOutLoss(rows, rich);
  return gain > least ? rich : simple;
}

/** Those that members give most probability come first. Choosing by the answers would flatter a bias. */
function recurring(observations: readonly Observation[]): string[] {
  const totals = new Map<string, { offered: number; mass: number }>();
  for (const { candidates, stated } of observations) {
    for (const [k, name] of candidates.entries()) {
      const total = cached(totals, name, () => ({ offered: 0, mass: 0 }));
      total.offered++;
      for (const probabilities of stated) total.mass += probabilities[k]!;
    }
  }
  return [...totals]
    .filter(([, { offered }]) => offered > observations.length / 2)
    .sort(([, a], [, b]) => b.mass - a.mass)
    .map(([name]) => name);
}

function heldOutLoss(observations: readonly Observation[], terms: Terms): number {
  const { design, ...whole } = fitOnce(observations, terms);
  let loss = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = observations.map((_, i) => Number(i % FOLDS === fold));
    const rest = heldOut.map((count) => 1 - count);
    loss += logLoss(design, refit(design, whole, rest), heldOut).loss;
  }
  return loss;
}
