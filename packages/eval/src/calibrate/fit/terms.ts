import { LIMITS, mean } from "@credalgraph/core/helpers";
import { designOf, FLOOR, type Observation, type Terms } from "./design.ts";
import { logLoss } from "./log-loss.ts";
import { fit, refit } from "./newton.ts";

const FOLDS = 5;
/** In nats over all rows. Terms that gain less are mostly noise, which scatters tied scores. */
const LEAST_GAIN = 2;
/** Token probabilities tell answers apart far below the usual floor. */
const FINE_FLOOR = 1e-5;
/** Of the reports. Models that state their probabilities seldom go so low. */
const SHARE_IN_TOKEN_PROBABILITIES = 1 / 3;

/** Gives a bias to the candidates that are on offer in most rows, if that helps. */
export function chooseLabels(observations: readonly Observation[], terms: Terms = {}): Terms {
  const labels = recurring(observations);
  return labels.length > 0 ? better(observations, terms, { ...terms, labels }) : terms;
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
function better(
  observations: readonly Observation[],
  simple: Terms,
  rich: Terms,
  leastGain = LEAST_GAIN,
): Terms {
  const gain = heldOutLoss(observations, simple) - heldOutLoss(observations, rich);
  return gain > leastGain ? rich : simple;
}

function recurring(observations: readonly Observation[]): string[] {
  const offered = new Map<string, number>();
  for (const { candidates } of observations) {
    for (const name of candidates) offered.set(name, (offered.get(name) ?? 0) + 1);
  }
  const labels = [...offered.keys()].filter((name) => offered.get(name)! > observations.length / 2);
  return labels.length > LIMITS.promptCandidates ? [] : labels.sort();
}

function heldOutLoss(observations: readonly Observation[], terms: Terms): number {
  const design = designOf(observations, [...observations[0]!.stated.keys()], terms);
  const whole = fit(design);
  let loss = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = observations.map((_, i) => Number(i % FOLDS === fold));
    const rest = heldOut.map((count) => 1 - count);
    loss += logLoss(design, refit(design, whole, rest), heldOut).loss;
  }
  return loss;
}
