import { expect, test } from "vitest";
import { noWealth, settleBets, type Wealth } from "./betting.ts";

const BETS = [
  { rate: 0.2, odds: 2, share: 0.3 },
  { rate: 0.2, odds: 9, share: 0.7 },
];

/** Over every sequence of so many more steps, where the event has this chance. */
function expectedTotal(wealth: Wealth, chance: number, steps: number): number {
  const after = (happened: boolean) => {
    const next = structuredClone(wealth);
    const total = settleBets(next, BETS, () => happened);
    return steps === 1 ? total : expectedTotal(next, chance, steps - 1);
  };
  return chance * after(true) + (1 - chance) * after(false);
}

test("the bets are exactly fair at their rate, lose below it and gain above it", () => {
  expect(expectedTotal(noWealth(BETS), 0.2, 8)).toBeCloseTo(1, 12);
  expect(expectedTotal(noWealth(BETS), 0.15, 8)).toBeLessThan(0.99);
  expect(expectedTotal(noWealth(BETS), 0.25, 8)).toBeGreaterThan(1.01);
});
