// When labels that keep coming are tested, and at what confidence. Neither depends on the labels.

import type { CertificateTerms } from "@credalgraph/core/internal";
import { fewestAccepted, ROOM } from "./certify/certify.ts";
import { labelsFor } from "./split.ts";

/** Round numbers, so that few labels wait: 10, 15, 20, 30, 50, 70, 100, 150 and so on. */
const STEPS = [10, 15, 20, 30, 50, 70];
/** Each later look gets about this much of the last one's share. */
const DECAY = 0.7;

/** The fewest labels, from `count` up, at which any target is tested. */
export function lookSizeFrom(count: number): number {
  for (let scale = 1; ; scale *= 10) {
    const step = STEPS.find((each) => each * scale >= count);
    if (step) return step * scale;
  }
}

/**
 * The last look (one test) that so many labels reach, if any, and the next. Looks go on without end,
 * from the first at which a panel that never errs would pass. Their chances of being wrong are
 * negative binomial shares of the target's, and so add up to it. The shares peak at the third look,
 * since few panels are good enough to pass sooner.
 */
export function looksAround(labels: number, target: CertificateTerms) {
  const confidenceAt = (look: number) =>
    1 - roundedDown((1 - target.confidence) * (1 - DECAY) ** 2 * (look + 1) * DECAY ** look);
  const fewest = fewestAccepted({ ...target, confidence: confidenceAt(0) });
  let next = { labels: lookSizeFrom(labelsFor(ROOM * fewest)), confidence: confidenceAt(0) };
  let reached: typeof next | undefined;
  for (let look = 1; next.labels <= labels; look++) {
    reached = next;
    next = { labels: lookSizeFrom(reached.labels + 1), confidence: confidenceAt(look) };
  }
  return { reached, next };
}

/** To two significant digits, since messages quote it. */
function roundedDown(chance: number): number {
  const unit = 10 ** (Math.floor(Math.log10(chance)) - 1);
  return Math.floor(chance / unit) * unit;
}
