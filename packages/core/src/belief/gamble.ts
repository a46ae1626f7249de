/** What some candidates pay if they are the right answer. Those left out pay nothing. */
export type Gamble = readonly { index: number; payoff: number }[];

/** The least that a gamble is worth under a belief. Every bound and rule is written on this. */
export type LowerExpectation = (gamble: Gamble) => number;

export interface Interval {
  lower: number;
  upper: number;
}

/** The least and the most that a gamble is worth. The most is minus the least of its opposite. */
export function worth(lower: LowerExpectation, gamble: Gamble): Interval {
  const opposite = gamble.map(({ index, payoff }) => ({ index, payoff: -payoff }));
  return { lower: lower(gamble), upper: 0 - lower(opposite) };
}
