// When to stop asking, as optimal stopping: each stage's margins are those that would have cost least
// on the rows to fit on, counting the members' prices, abstentions, and errors at their shadow price.
// None of this bears on the promise, which is tested afterwards on other rows.

import type { Pool } from "@credalgraph/core";
import { clamp, mean, quantile } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { passes } from "../certify/certify.ts";
import { logistic, logit } from "../fit/log-odds.ts";

/** The certified threshold will not be the forecast one, so margins must suit its neighbours too. */
const SHIFTS = [-1, -0.5, 0, 0.5, 1];
/** A few hundred rows cannot show that later members never lower a leader. */
const LEAST_MARGIN = { down: 0.25, up: 0 };
/** In log-odds, so wide that the stage does not stop. */
export const NEVER = 10;

export type Margins = NonNullable<Pool["margins"]>;

/** A pool's best answer to one row. */
export interface Lead {
  /** By that pool. */
  chance: number;
  /** By the whole panel's pool, which is a label with the noise taken out. */
  trueChance: number;
}

/** What the threshold will be set by, once the cascade is fitted. */
export type Aim = { target: CertificateTerms; heldOutRows: number } | { coverage: number };

/**
 * With errors at a price, accepting pays from some chance upwards. The price to use is the one that
 * spends just the errors that the held-out rows can excuse. `chances` are the whole pool's.
 * `threshold` is the `minLower` that is likely to be certified, and `slope` what accepting saves
 * over abstaining, for each unit by which a chance is over it.
 */
export function stakesOf(chances: readonly number[], aim: Aim, abstainCost: number) {
  if ("coverage" in aim) {
    // That share is accepted whatever the chances mean.
    const threshold = clamp(quantile(chances, 1 - aim.coverage), 0.01, 0.9999);
    return { threshold, slope: abstainCost / (1 - threshold) };
  }
  const { target, heldOutRows } = aim;
  let excused = Math.floor(target.maxError * heldOutRows);
  while (excused > 0 && !passes(excused, heldOutRows, target)) excused--;
  const rate = Math.max(excused / heldOutRows, target.maxError / 2);
  // A reference's answers count as accepted, so there the errors to spend are a fixed number.
  const isFixed = target.reference !== undefined;
  let [errors, lowest] = [0, 1];
  for (const [i, chance] of chances.toSorted((a, b) => b - a).entries()) {
    errors += 1 - chance;
    if (errors <= rate * (isFixed ? chances.length : i + 1)) lowest = chance;
  }
  // Above 1 − rate an answer earns more errors than it spends, so no threshold lies there.
  const threshold = clamp(Math.max(lowest, 0.5), 0.01, Math.max(0.01, 1 - 1.25 * rate));
  const room = Math.max(rate / 4, 1 - threshold - (isFixed ? 0 : rate));
  return { threshold, slope: abstainCost / room };
}

/** Each row at each of the thresholds, as one pool sees it. */
export type Cases = ReturnType<typeof casesFor>;

export function casesFor(
  leads: readonly Lead[],
  { threshold, slope }: ReturnType<typeof stakesOf>,
) {
  const bars = SHIFTS.map((shift) => logit(threshold) + shift);
  const excess = bars.flatMap((bar) => leads.map(({ chance }) => logit(chance) - bar));
  return {
    /** How far the leader is over the threshold, in log-odds. */
    excess,
    /** What accepting it costs, where abstaining costs 0. */
    lossIfAccepted: bars.flatMap((bar) =>
      leads.map((lead) => slope * (logistic(bar) - lead.trueChance)),
    ),
    /** The indexes, by falling excess. */
    order: [...excess.keys()].sort((a, b) => excess[b]! - excess[a]!),
  };
}

/** The margins of each stage but the last, by backward induction, and the mean loss under them. */
export function fitMargins(stages: readonly { cases: Cases; price: number }[]) {
  const { cases: final, price: finalPrice } = stages.at(-1)!;
  // What each case goes on to cost, once it reaches the stage in hand.
  const ahead = final.lossIfAccepted.map(
    (loss, i) => finalPrice + (final.excess[i]! >= 0 ? loss : 0),
  );
  const margins: Margins[] = [];
  for (const { cases, price } of stages.slice(0, -1).reverse()) {
    const { excess, lossIfAccepted, order } = cases;
    const byAccepting = (i: number) => ahead[i]! - lossIfAccepted[i]!;
    const byGivingUp = (i: number) => ahead[i]!;
    const down = bestMargin(order, (i) => excess[i]!, byAccepting, LEAST_MARGIN.down);
    const up = bestMargin(order.toReversed(), (i) => -excess[i]!, byGivingUp, LEAST_MARGIN.up);
    for (let i = 0; i < ahead.length; i++) {
      const rest = excess[i]! >= down ? lossIfAccepted[i]! : excess[i]! < -up ? 0 : ahead[i]!;
      ahead[i] = price + rest;
    }
    margins.unshift({ down, up });
  }
  return { margins, loss: mean(ahead) };
}

/** The distance from the threshold beyond which stopping saves most. `order` has the farthest first. */
function bestMargin(
  order: readonly number[],
  distanceOf: (i: number) => number,
  savingOf: (i: number) => number,
  least: number,
): number {
  let [saved, most, margin] = [0, 0, NEVER];
  for (let place = 0; place < order.length; place++) {
    const distance = distanceOf(order[place]!);
    if (distance <= least) break;
    saved += savingOf(order[place]!);
    const next = place + 1 < order.length ? Math.max(least, distanceOf(order[place + 1]!)) : least;
    if (next < distance && saved > most) [most, margin] = [saved, (distance + next) / 2];
  }
  return Math.min(margin, NEVER);
}
