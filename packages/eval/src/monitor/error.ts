import { quote } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { type Judged, trialsOf } from "../risks/groups.ts";
import { isWrongUnder, type Trial } from "../risks/risk.ts";
import { countTrial, describeCount, startCounts } from "../risks/tally.ts";
import { FALSE_ALARMS, type Finding } from "./alarm.ts";
import { noWealth, settleBets } from "./betting.ts";

/** Most is staked on the error having about doubled. The others find a slight or a gross excess. */
const STAKES = [
  { odds: 1.2, share: 0.1 },
  { odds: 1.6, share: 0.2 },
  { odds: 2.3, share: 0.5 },
  { odds: 5, share: 0.2 },
];

/** The first alarm that these rows set off, with the last row of the group that did, and as it is now. */
export function firstError<Row extends Judged>(terms: CertificateTerms, rows: readonly Row[]) {
  const test = errorTest(terms);
  let first: { finding: Finding; last: Row; current: Finding } | undefined;
  for (const { trial, last } of trialsOf(rows)) {
    const finding = test(trial);
    if (finding) first = { finding, last, ...first, current: finding };
  }
  return first;
}

/** Gives a function that takes each trial in turn, and says if a risk has gone over its limit. */
export function errorTest(terms: CertificateTerms): (trial: Trial) => Finding | undefined {
  const counts = startCounts(terms).map((count) => {
    const bets = STAKES.map((stake) => ({ ...stake, rate: count.risk.maxError }));
    return { ...count, bets, wealth: noWealth(bets) };
  });
  // Each risk gets an equal part of the chance of a false alarm.
  const bar = counts.length / FALSE_ALARMS.error;
  let rung: (typeof counts)[number] | undefined;
  return (trial) => {
    const [over] = countTrial(counts, trial).filter(({ risk, bets, wealth }) => {
      const isWrong = isWrongUnder(risk, trial)!;
      return settleBets(wealth, bets, () => isWrong) >= bar;
    });
    rung ??= over;
    if (!rung) return undefined;

    const { risk, accepted, wrong } = rung;
    const fix =
      terms.reference === undefined
        ? "Have a person check accepted answers until you have calibrated again on recent labelled rows."
        : `Let ${quote(terms.reference)} answer until you have calibrated again on recent audited rows.`;
    const [tense, errors] =
      over === rung ? ["is", "the latest errors are"] : ["went", "for a time the errors were"];
    const message = `The error ${tense} over the promise. So far ${describeCount(rung, terms)}, and ${errors} too many for chance. ${fix}`;
    const answer = typeof risk.answer === "string" && { answer: risk.answer };
    return { kind: "error", ...answer, maxError: risk.maxError, accepted, wrong, message };
  };
}
