import { printable, smallest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { counted, exactPercent, percent, whole } from "../../format.ts";
import { binomialTail } from "../../risks/binomial.ts";
import { fewestAccepted, passes, ROOM } from "./certify.ts";
import type { Tally } from "./thresholds.ts";

/** An error count this many standard deviations over its mean is exceeded one time in five. */
const BAD_LUCK = 0.84;
const MOST_ACCEPTED = 1e6;
const GROWTH = 1.1;
/** A need this many times the labels so far means that the error is as good as at the limit. */
const OUT_OF_REACH = 100;
/** Shares of the limit to try as the true rate. More labels are useless only if none is plausible. */
const HOPED_FOR = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
/** A rate is implausible if it gives so many errors less often than this. */
const LEAST_CHANCE = 0.1;

/** Why nothing was certified. */
export interface Shortfall {
  /** About how many labelled questions it would take in all. Null if more are unlikely to help. */
  labelsNeeded: number | null;
  message: string;
}

export interface Evidence {
  labels: number;
  heldOutRows: number;
  heldOut: readonly Tally[];
  /** Whose limit it is, if each answer has its own. */
  answerName?: string;
  /** How many labels in all leave this many to certify on. */
  labelsFor: (heldOutRows: number) => number;
}

/** A forecast, not a promise: it takes the held-out rows' rates to be nearly the true ones. */
export function shortfall(evidence: Evidence, target: CertificateTerms): Shortfall {
  const { labels, heldOutRows, heldOut, labelsFor, answerName } = evidence;
  const { maxError, confidence, reference, tolerance } = target;
  const [fault, faulty, labelled, label] =
    reference === undefined
      ? ["error", "were wrong", "labelled question", "label"]
      : [`disagreement with ${printable(reference)}`, "differed", "question", "question"];
  const beyond = tolerance ? ` by more than ${tolerance}` : "";
  const scope = answerName ? `for ${answerName}` : `with ${exactPercent(confidence)} confidence`;
  const opening = `Cannot certify at most ${exactPercent(maxError)} ${fault}${beyond} ${scope} from ${counted(labels, labelled)}.`;
  const fewest = fewestAccepted(target);
  const atLeast = roundUp(labelsFor(fewest));
  const options = heldOut.filter(({ accepted }) => accepted > 0);
  if (options.length === 0 && labels < atLeast) {
    const message = `${opening} It would take ${counted(atLeast, label)} or more, even if the panel never erred.`;
    return { labelsNeeded: atLeast, message };
  }
  if (options.length === 0) {
    const cause = answerName
      ? "It led on too few rows to set and test a threshold. More labels help only if it leads on some of them."
      : "No threshold lets the gate accept a held-out row: on each, a member failed, the lead is tied or none-of-these leads. More labels are unlikely to help.";
    const message = `${opening} ${cause}`;
    return { labelsNeeded: null, message };
  }

  const outcome = ({ accepted, errors }: Tally) =>
    `${opening} At its best threshold the gate accepted ${whole(accepted)} of ${counted(heldOutRows, "held-out row")}, and ${percent(errors / accepted)} of those ${faulty}.`;
  const toAccept = (rows: number, { accepted }: Tally) =>
    labelsFor((rows * heldOutRows) / accepted);
  const asking = (need: number, tally: Tally, condition: string): Shortfall => {
    // These labels did not do, so the estimate must be well above them.
    const labelsNeeded = roundUp(Math.max(need, 1.5 * labels));
    const advice = `It would take about ${counted(labelsNeeded, label)} in all${condition}.`;
    return { labelsNeeded, message: `${outcome(tally)} ${advice}` };
  };

  const widest = options.at(-1)!;
  if (widest.errors === 0) {
    return asking(toAccept(ROOM * fewest, widest), widest, ", and more if errors turn up");
  }
  const needs = options.map((tally) => toAccept(acceptedNeeded(rateOf(tally), target), tally));
  const least = smallest(needs);
  if (least <= OUT_OF_REACH * Math.max(labels, atLeast)) {
    return asking(least, options[needs.indexOf(least)]!, "");
  }
  const telling = options.filter(({ accepted }) => accepted >= Math.min(fewest, widest.accepted));
  const safest = telling.sort((a, b) => rateOf(a) - rateOf(b))[0]!;
  const hope = HOPED_FOR.map((share) => share * maxError).find((rate) => isPlausible(rate, safest));
  if (hope !== undefined) {
    const condition = `, if the true rate is as low as ${exactPercent(hope)}. These rows are too few to tell whether it is under the limit at all`;
    return asking(
      toAccept(Math.min(MOST_ACCEPTED, acceptedNeeded(hope, target)), safest),
      safest,
      condition,
    );
  }
  const advice = `A panel that never erred would need about ${counted(atLeast, label)}; for this one, more are unlikely to help. Allow more error, or use stronger members.`;
  return { labelsNeeded: null, message: `${outcome(safest)} ${advice}` };
}

function isPlausible(rate: number, { errors, accepted }: Tally): boolean {
  return errors === 0 || 1 - binomialTail(errors - 1, accepted, rate) >= LEAST_CHANCE;
}

/** Up to half an error more keeps a lucky handful of rows from looking flawless. */
function rateOf({ errors, expectedErrors, accepted }: Tally): number {
  return (errors + Math.min(0.5, expectedErrors)) / accepted;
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
