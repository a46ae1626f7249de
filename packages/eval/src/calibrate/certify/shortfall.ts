import { clamp, printable, smallest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { counted, exactPercent, percent, whole } from "../../format.ts";
import { answerName } from "../../risks/risk.ts";
import { fewestAccepted, type Limit, passes, ROOM } from "./certify.ts";
import type { Tally } from "./thresholds.ts";

/** An error count this many standard deviations over its mean is exceeded one time in five. */
const BAD_LUCK = 0.84;
const MOST_ACCEPTED = 1e6;
const GROWTH = 1.1;
/** The range runs between the needs at error rates this many standard errors from those seen. */
const DEVIATIONS = { hopeless: -2, low: -0.5, high: 1 };
/** The test must find the best threshold without seeing the errors, and so may need this much more. */
const INEFFICIENCY = 1.5;
/** A threshold that accepts a smaller share than this looks good mostly by luck. */
const LEAST_SHARE = 0.2;
/** A range whose top is this many times the labels so far says only that the error may be at the limit. */
const OUT_OF_REACH = 20;

/** Why nothing was certified. */
export interface Shortfall {
  /** How many labelled questions, or groups, in all to try next. Null if more are unlikely to help. */
  labelsNeeded: number | null;
  /** Four times in five, the number that it takes is in this range. Absent if it is too early to tell. */
  range?: [number, number];
  message: string;
}

/** It counts groups in place of rows, if the target does. */
export interface Evidence {
  labels: number;
  heldOutRows: number;
  heldOut: readonly Tally[];
  /** How many labels in all leave this many to certify on. */
  labelsFor: (heldOutRows: number) => number;
}

/** A forecast, not a promise: it takes the held-out rows' rates to be nearly the true ones. */
export function shortfall(evidence: Evidence, target: Limit): Shortfall {
  const { labels, heldOutRows, heldOut, labelsFor } = evidence;
  const { maxError, confidence, reference, tolerance, groupBy, answer } = target;
  const [unit, heldOutUnit] = groupBy ? ["group", "held-out group"] : ["question", "held-out row"];
  const [fault, faulty, labelled, label] =
    reference === undefined
      ? ["error", "were wrong", `labelled ${unit}`, groupBy ? "labelled group" : "label"]
      : [`disagreement with ${printable(reference)}`, "differed", unit, unit];
  const beyond = tolerance ? ` by more than ${tolerance}` : "";
  const scope =
    answer === undefined
      ? `with ${exactPercent(confidence)} confidence`
      : `for ${answerName(answer)}`;
  const opening = `Cannot certify at most ${exactPercent(maxError)} ${fault}${beyond} ${scope} from ${counted(labels, labelled)}.`;
  const fewest = fewestAccepted(target);
  const atLeast = roundUp(labelsFor(fewest));
  const widest = heldOut.at(-1)?.accepted ?? 0;
  const options = heldOut.filter(({ accepted }) => accepted > LEAST_SHARE * widest);
  if (options.length === 0 && labels < atLeast) {
    const message = `${opening} It would take ${counted(atLeast, label)} or more, even if the panel never erred.`;
    return { labelsNeeded: atLeast, message };
  }
  if (options.length === 0) {
    const cause =
      answer !== undefined
        ? "It led on too few rows to set and test a threshold. More labels help only if it leads on some of them."
        : "No threshold lets the gate accept a held-out row: on each, a member failed, the lead is tied or none-of-these leads. More labels are unlikely to help.";
    return { labelsNeeded: null, message: `${opening} ${cause}` };
  }

  const outcome = ({ accepted, errors }: Tally) =>
    `${opening} At its best threshold the gate accepted ${whole(accepted)} of ${counted(heldOutRows, heldOutUnit)}, and ${percent(errors / accepted)} of those ${faulty}.`;
  const needAt = (deviations: number) => {
    const needs = options.map(({ accepted, errors }) => {
      const rate = plausibleRate(errors, accepted, deviations);
      return labelsFor((acceptedNeeded(rate, target) * heldOutRows) / accepted);
    });
    return { need: smallest(needs), tally: options[needs.indexOf(smallest(needs))]! };
  };
  const [low, likely, high] = [needAt(DEVIATIONS.low), needAt(0), needAt(DEVIATIONS.high)];
  const safest = options.toSorted((a, b) => a.errors / a.accepted - b.errors / b.accepted)[0]!;
  const seen = outcome(Number.isFinite(likely.need) ? likely.tally : safest);
  if (!Number.isFinite(needAt(DEVIATIONS.hopeless).need)) {
    const advice = `A panel that never erred would need about ${counted(atLeast, label)}; for this one, more are unlikely to help. Allow more error, or use stronger members.`;
    return { labelsNeeded: null, message: `${seen} ${advice}` };
  }

  const least = roundUp(Math.max(low.need, labels + 1));
  const most = Math.max(INEFFICIENCY * high.need, 2 * labels);
  if (most > OUT_OF_REACH * labels) {
    const labelsNeeded = roundUp(Math.max(ROOM * atLeast, 2 * labels));
    const advice = `It is too early to tell how many ${label}s it would take, since the true rate may be on either side of the limit. Try again with about ${counted(labelsNeeded, label)} in all.`;
    return { labelsNeeded, message: `${seen} ${advice}` };
  }

  const labelsNeeded = roundUp(clamp(likely.need, Math.max(least, 1.5 * labels), most));
  const advice = `It would probably take between ${whole(least)} and ${counted(roundUp(most), label)} in all.`;
  return { labelsNeeded, range: [least, roundUp(most)], message: `${seen} ${advice}` };
}

/** An end of Wilson's interval, which unlike the rate that was seen is never 0 above it. */
function plausibleRate(errors: number, trials: number, z: number): number {
  const spread = z * Math.sqrt((errors * (trials - errors)) / trials + z ** 2 / 4);
  return Math.max(0, (errors + z ** 2 / 2 + spread) / (trials + z ** 2));
}

/** How many accepted rows that err at `rate` pass the test four times in five. */
function acceptedNeeded(rate: number, target: CertificateTerms): number {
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
