import { clamp, largest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { binomialTail } from "../../risks/binomial.ts";
import type { Tally } from "./thresholds.ts";

/** The few errors among the rows to fit on say less about a threshold than the pool's own odds do. */
const WEIGHT_OF_SEEN_ERRORS = 0.25;
/** A threshold should be expected to accept this many times the fewest rows that could pass. */
export const ROOM = 1.5;
/**
 * A walk starts at this share of the rows that its best-looking threshold accepts. A pool flatters
 * the rows that it was fitted on, and a start that is too late loses the whole certificate.
 */
const EARLY_START = 0.8;
/** A threshold that lets in this share of the rows at once marks a block of tied scores. */
const BLOCK = 0.15;
/** A start that accepts under this many times a block's rows is not worth a second walk. */
const NEAR = 1.3;

/** A blind walk starts on this many times the fewest rows that could pass, within these shares of all. */
const BLIND_START = { times: 3, least: 0.2, most: 0.85 };

/** A certificate's terms, or one answer's part of them. Null stands for those that were not named. */
export type Limit = CertificateTerms & { answer?: string | null | undefined };

/** What the rows to fit on say of each threshold. */
export interface Forecast {
  fitted: Tally[];
  /** Held-out rows for each fitted row. */
  growth: number;
  /** Only the tallies' `accepted` means anything, since no label was read. */
  isBlind?: boolean;
}

/** Whether so few errors would be too unlikely, were the true rate above the limit. */
export function passes(errors: number, accepted: number, target: CertificateTerms): boolean {
  return binomialTail(errors, accepted, target.maxError) <= 1 - target.confidence;
}

/** The fewest accepted rows that can pass, if none is wrong. */
export function fewestAccepted({ maxError, confidence }: CertificateTerms): number {
  return Math.ceil(Math.log1p(-confidence) / Math.log1p(-maxError));
}

/**
 * Fixed-sequence testing, as in Learn then Test (Angelopoulos and others, 2021): tests ever lower
 * thresholds on the held-out rows, stops at the first that fails, and returns the last that passed.
 * A wrong result needs the first bad threshold in the sequence to pass, so the whole walk errs no
 * more often than one test. That holds whatever the order, provided that `heldOut` did not choose
 * it, and does not need the error to rise as the threshold falls.
 *
 * Two walks may share the allowed chance of being wrong. Where one reaches the other's start they go
 * on with both shares. Each share still meets only one first bad threshold, so the bound stands.
 *
 * `heldOut` tallies the same thresholds as the forecast.
 */
export function certify(
  { heldOut, ...forecast }: Forecast & { heldOut: Tally[] },
  target: CertificateTerms,
): Tally | undefined {
  const start = (forecast.isBlind ? blindStart : safeStart)(forecast, target);
  const starts = startsOf(forecast.fitted, start);
  let certified: Tally | undefined;
  let walks = 0;
  for (const [i, tally] of heldOut.entries()) {
    walks += starts.filter((start) => start === i).length;
    const confidence = 1 - ((1 - target.confidence) * walks) / starts.length;
    if (walks > 0 && passes(tally.errors, tally.accepted, { ...target, confidence }))
      certified = tally;
    else walks = 0;
  }
  return certified;
}

/**
 * Plain votes give most rows one score. The few above it often look safest and are too few to pass,
 * so the block gets a walk of its own.
 */
function startsOf(fitted: readonly Tally[], start: number): number[] {
  const accepted = fitted.map((tally) => tally.accepted);
  const steps = accepted.map((count, i) => count - (accepted[i - 1] ?? count));
  const block = steps.indexOf(largest(steps));
  if (block < 0 || steps[block]! < BLOCK * largest(accepted)) return [start];
  const isJustAfter = start >= block && accepted[start]! < NEAR * accepted[block]!;
  return isJustAfter ? [block] : [start, block];
}

/**
 * A little before the threshold whose forecast error is the most standard errors under the limit.
 * It affects power only.
 */
function safeStart({ fitted, growth }: Forecast, target: CertificateTerms): number {
  const forecastErrors = forecaster(fitted, target);
  const fewest = (ROOM * fewestAccepted(target)) / growth;
  const margins = fitted.map((tally) => {
    const { accepted } = tally;
    if (accepted < fewest) return Number.NEGATIVE_INFINITY;
    return (target.maxError - forecastErrors(tally) / accepted) * Math.sqrt(accepted);
  });
  const best = margins.lastIndexOf(largest(margins));
  const enough = Math.max(fewest, EARLY_START * (fitted[best]?.accepted ?? 0));
  const early = fitted.findIndex(({ accepted }) => accepted >= enough);
  return early < 0 ? best : early;
}

/** With no errors to go by: soon enough to be safe, yet on enough rows that bad luck seldom fails it. */
function blindStart({ fitted, growth }: Forecast, target: CertificateTerms): number {
  const all = fitted.at(-1)?.accepted ?? 0;
  return fitted.findIndex(({ accepted }) => accepted >= all * blindShare(all * growth, target));
}

/** The share of so many held-out rows at which such a walk starts. */
export function blindShare(rows: number, target: CertificateTerms): number {
  const fewest = fewestAccepted(target) / rows;
  const { times, least, most } = BLIND_START;
  return Math.min(1, Math.max(1.1 * fewest, clamp(times * fewest, least, most)));
}

/** The lowest threshold that is forecast to pass, or else the chance at which every answer would. */
export function likelyThreshold(forecast: Forecast, target: CertificateTerms): number {
  const { fitted, growth, isBlind } = forecast;
  if (isBlind) return fitted[blindStart(forecast, target)]?.minLower ?? 1;
  const forecastErrors = forecaster(fitted, target);
  const isLikely = (tally: Tally) =>
    passes(Math.round(forecastErrors(tally) * growth), Math.round(tally.accepted * growth), target);
  // That chance is of one row, and would be far too low for a group.
  const safest = target.groupBy ? fitted[safeStart(forecast, target)] : undefined;
  return (fitted.findLast(isLikely) ?? safest)?.minLower ?? 1 - target.maxError;
}

function forecaster(fitted: readonly Tally[], { tolerance, groupBy }: CertificateTerms) {
  // A pool knows no order among levels, so it misjudges how many of its errors are far ones.
  // Nor does it know how errors cluster in groups.
  const widest = fitted.at(-1);
  const correction =
    (tolerance || groupBy) && widest ? (widest.errors + 1) / (widest.expectedErrors + 1) : 1;
  return ({ errors, expectedErrors }: Tally) => {
    const expected = correction * expectedErrors;
    return expected + WEIGHT_OF_SEEN_ERRORS * (errors - expected);
  };
}
