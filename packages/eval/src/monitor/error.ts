import { quote } from "@credalgraph/core/internal";
import { FALSE_ALARMS, type Finding } from "./alarm.ts";
import { noWealth, settleBets } from "./betting.ts";
import { type Checked, countAgainst, describeCount, limitsOf, type Promised } from "./promise.ts";

/** Most is staked on the error having about doubled. The others find a slight or a gross excess. */
const STAKES = [
  { odds: 1.2, share: 0.1 },
  { odds: 1.6, share: 0.2 },
  { odds: 2.3, share: 0.5 },
  { odds: 5, share: 0.2 },
];

/** Gives a function that takes each checked answer in turn, and says if the promise is broken. */
export function errorTest(promised: Promised): (checked: Checked) => Finding | undefined {
  const limits = limitsOf(promised).map((limit) => {
    const bets = STAKES.map((stake) => ({ ...stake, rate: limit.maxError }));
    return { ...limit, bets, wealth: noWealth(bets) };
  });
  return (checked) => {
    const found = countAgainst(limits, checked);
    if (!found) return undefined;
    const { bets, wealth, ...limit } = found;
    const total = settleBets(wealth, bets, () => checked.isWrong);
    if (total < limits.length / FALSE_ALARMS.error) return undefined;
    const { reference } = promised;
    const fix =
      reference === undefined
        ? "Have a person check accepted answers until you have calibrated again on recent labelled rows."
        : `Let ${quote(reference)} answer until you have calibrated again on recent audited rows.`;
    const message = `The error is over the promise. So far ${describeCount(limit, promised)}, and the latest errors are too many for chance. ${fix}`;
    return { kind: "error", ...limit, message };
  };
}
