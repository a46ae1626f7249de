import type { Gamble } from "../belief/gamble.ts";
import { exceeds } from "../numbers.ts";

/** Whether an answer counts as right: it is the right one, or a level within `tolerance` of it. */
export function isWithinTolerance(answer: string, right: string | null, tolerance = 0): boolean {
  if (answer === right) return true;
  if (right === null || tolerance === 0) return false;
  const distance = Math.abs(Number(answer) - Number(right));
  return Number.isFinite(distance) && !exceeds(distance, tolerance);
}

/** Pays 1 if `answer` counts as right. */
export function withinTolerance(
  { candidates }: { candidates: readonly string[] },
  answer: string,
  tolerance = 0,
): Gamble {
  return candidates.flatMap((right, index) =>
    isWithinTolerance(answer, right, tolerance) ? [{ index, payoff: 1 }] : [],
  );
}
