import { sum } from "@credalgraph/core/helpers";

/** A bet that an event has come to be more frequent than `rate`, by a factor of `odds` in its odds. */
export interface Bet {
  rate: number;
  odds: number;
  /** Of the stake. The shares of all bets sum to 1. */
  share: number;
}

/** What some bets have made of a stream so far. Plain JSON. */
export type Wealth = ReturnType<typeof noWealth>;

/** The part of the stake that is placed at once, on the stream being wrong from its start. */
const OPENING_STAKE = 0.1;
/** Half of the rest is placed within this many steps. */
const HALF_PLACED = 2000;

const unplaced = (steps: number) => ((1 - OPENING_STAKE) * HALF_PLACED) / (HALF_PLACED + steps);

export function noWealth(bets: readonly Bet[]) {
  return { steps: 0, byBet: bets.map(({ share }) => OPENING_STAKE * share) };
}

/** It begins as 1. */
export function totalOf({ steps, byBet }: Wealth): number {
  return unplaced(steps) + sum(byBet);
}

/**
 * Settles each bet on one more observation, and gives the total wealth.
 *
 * While no event is likelier than its `rate`, no bet can expect to gain, and so by Ville's
 * inequality the total ever reaches 1/α with a chance of at most α, however often one looks. Some
 * of the stake is held back and placed at each step, so that what a long good spell has lost does
 * not have to be won back before a change shows.
 */
export function settleBets<B extends Bet>(
  wealth: Wealth,
  bets: readonly B[],
  happened: (bet: B) => boolean,
): number {
  wealth.steps++;
  const placed = unplaced(wealth.steps - 1) - unplaced(wealth.steps);
  for (let i = 0; i < bets.length; i++) {
    const bet = bets[i]!;
    const payout = (happened(bet) ? bet.odds : 1) / (1 + bet.rate * (bet.odds - 1));
    wealth.byBet[i] = (wealth.byBet[i]! + placed * bet.share) * payout;
  }
  return totalOf(wealth);
}
