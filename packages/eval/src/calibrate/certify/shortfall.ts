import { smallest } from "@credalgraph/core/internal";
import { counted, exactPercent, percent, whole } from "../../format.ts";
import { fewestAccepted, passes, type Target } from "./certify.ts";
import type { Tally } from "./thresholds.ts";

/** An error count this many standard deviations over its mean is exceeded one time in five. */
const BAD_LUCK = 0.84;
const MOST_ACCEPTED = 1e6;
const GROWTH = 1.1;
/** A need this many times the labels so far means that the error is as good as at the limit. */
const OUT_OF_REACH = 100;

/** Why nothing was certified. */
export interface Shortfall {
  /** About how many labelled questions it would take in all. Null if more are unlikely to help. */
  labelsNeeded: number | null;
  message: string;
}

interface Evidence {
  labels: number;
  heldOutRows: number;
  heldOut: readonly Tally[];
  /** How many labels in all leave this many to certify on. */
  labelsFor: (heldOutRows: number) => number;
}

/** A forecast, not a promise: it takes the held-out rows' rates to be nearly the true ones. */
export function shortfall(evidence: Evidence, target: Target): Shortfall {
  const { labels, heldOutRows, heldOut, labelsFor } = evidence;
  const limit = `${exactPercent(target.maxError)} error with ${exactPercent(target.confidence)} confidence`;
  const opening = `Cannot certify at most ${limit} from ${counted(labels, "labelled question")}.`;
  const atLeast = roundUp(labelsFor(fewestAccepted(target)));
  const options = heldOut.filter(({ accepted }) => accepted > 0);
  if (options.length === 0) {
    const message = `${opening} It would take ${counted(atLeast, "label")} or more, even if the panel never erred.`;
    return { labelsNeeded: atLeast, message };
  }
  const outcome = ({ accepted, errors }: Tally) =>
    `${opening} At its best threshold the gate accepted ${whole(accepted)} of ${counted(heldOutRows, "held-out row")}, and ${percent(errors / accepted)} of those were wrong.`;

  const needs = options.map((tally) =>
    labelsFor((acceptedNeeded(rateOf(tally), target) * heldOutRows) / tally.accepted),
  );
  const fewest = smallest(needs);
  if (fewest <= OUT_OF_REACH * Math.max(labels, atLeast)) {
    // These labels did not do, so the estimate must be well above them.
    const labelsNeeded = roundUp(Math.max(fewest, 1.5 * labels));
    const advice = `It would take about ${counted(labelsNeeded, "label")} in all.`;
    return { labelsNeeded, message: `${outcome(options[needs.indexOf(fewest)]!)} ${advice}` };
  }
  const enough = Math.min(fewestAccepted(target), options.at(-1)!.accepted);
  const telling = options.filter(({ accepted }) => accepted >= enough);
  const [safest] = telling.sort((a, b) => rateOf(a) - rateOf(b));
  const advice = `A panel that never erred would need about ${counted(atLeast, "label")}; for this one, more are unlikely to help. Allow more error, or use stronger members.`;
  return { labelsNeeded: null, message: `${outcome(safest!)} ${advice}` };
}

/** Up to half an error more keeps a lucky handful of rows from looking flawless. */
function rateOf({ errors, expectedErrors, accepted }: Tally): number {
  return (errors + Math.min(0.5, expectedErrors)) / accepted;
}

/** How many accepted rows that err at `rate` pass the test four times in five. */
function acceptedNeeded(rate: number, target: Target): number {
  if (rate >= target.maxError) return Number.POSITIVE_INFINITY;
  for (let rows = fewestAccepted(target); rows < MOST_ACCEPTED; rows = Math.ceil(rows * GROWTH)) {
    const errors = rows * rate + BAD_LUCK * Math.sqrt(rows * rate * (1 - rate));
    if (passes(Math.round(errors), rows, target)) return rows;
  }
  return Number.POSITIVE_INFINITY;
}

/** To two significant digits. */
function roundUp(count: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1);
  return Math.ceil(count / unit) * unit;
}
