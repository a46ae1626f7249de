import type { Profile } from "@credalgraph/core";
import { quote, seededRandom, sum } from "@credalgraph/core/helpers";
import { FEATURES, type Feature, GROUPS, type Measurement } from "../report-features.ts";
import { FALSE_ALARMS, type Finding } from "./alarm.ts";
import { noWealth, settleBets, totalOf, type Wealth } from "./betting.ts";

/** One feature of one member's reports, over time. Plain JSON. */
export interface Series extends Omit<Measurement, "level"> {
  /** How often each level has been seen, in calibration and since. */
  counts: Record<string, number>;
  wealth: Wealth;
}

/** Ranges of ranks, which wrap round at 1: halves down to sixteenths, overlapping, and their rests. */
const RANGES = [2, 4, 8, 16].flatMap((parts) =>
  Array.from({ length: 2 * parts }, (_, i) => i / (2 * parts)).flatMap((from) => [
    { from, rate: 1 / parts },
    ...(parts > 2 ? [{ from, rate: 1 - 1 / parts }] : []),
  ]),
);
/** None is near 1, so that the slight drift of all real traffic raises no alarm. */
const ODDS = [2, 6];
const BETS = RANGES.flatMap(({ from, rate }) =>
  ODDS.map((odds) => ({ from, rate, odds, share: 1 / (RANGES.length * ODDS.length) })),
);

const CHANGES: Record<Feature, string> = {
  confidence: "how sure it is",
  agreement: "how often it agrees with the others",
  answer: "which answers it gives",
};

/** Every series, as it stands before the first row. */
export function startSeries({ members, cascade, usualReports = [] }: Profile): Series[] {
  const groups = GROUPS.filter((group) => cascade || group !== "not-needed");
  const names = members.flatMap((member) =>
    groups.flatMap((group) => FEATURES.map((feature) => ({ member, group, feature }))),
  );
  return names.map((name) => {
    const usual = usualReports.find((each) => isSameSeries(each, name));
    return { ...name, counts: { ...usual?.counts }, wealth: noWealth(BETS) };
  });
}

type Name = Record<"member" | "group" | "feature", string>;

function isSameSeries(a: Name, b: Name): boolean {
  return a.member === b.member && a.group === b.group && a.feature === b.feature;
}

/**
 * Adds a row's measurements, and says if a member's reports have shifted.
 *
 * This is a conformal test martingale (Vovk, Nouretdinov and Gammerman, 2003). While a series is
 * exchangeable, the rank of each level among all so far is uniform and independent of the earlier
 * ranks, so a bet on a range of ranks is fair. The calibration rows are only the start of the
 * series, not an estimate taken for the truth: having few of them costs time, never validity.
 */
export function findShift(all: Series[], row: readonly Measurement[]): Finding | undefined {
  // Each series gets an equal part of the chance of a false alarm.
  const bar = all.length / FALSE_ALARMS.shift;
  let hasShifted = false;
  for (const measurement of row) {
    const series = all.find((each) => isSameSeries(each, measurement))!;
    const rank = addAndRank(series, measurement.level);
    const isInRange = ({ from, rate }: (typeof BETS)[number]) =>
      (rank < from ? rank + 1 : rank) < from + rate;
    if (settleBets(series.wealth, BETS, isInRange) >= bar) hasShifted = true;
  }
  if (!hasShifted) return undefined;
  const { member, feature } = mostShifted(all);
  const message = `The reports of ${quote(member)} have shifted, in ${CHANGES[feature]}. Either its model or the questions have changed, so the certificate may no longer hold. If the model has, restore it. Otherwise label recent rows, and calibrate again.`;
  return { kind: "shift", member, feature, message };
}

/** A member is judged by all its series, since two that disagree are alike in that one. */
function mostShifted(all: readonly Series[]): Series {
  const evidence = ({ wealth }: Series) => Math.log(totalOf(wealth));
  const against = (series: Series) =>
    sum(all.filter(({ member }) => member === series.member).map(evidence));
  return all.toSorted((a, b) => against(b) - against(a) || evidence(b) - evidence(a))[0]!;
}

/** From 0 to 1. Ties are broken at random, but alike for all members and each reading of a run. */
function addAndRank({ feature, counts }: Series, level: number): number {
  counts[level] = (counts[level] ?? 0) + 1;
  let [below, total] = [0, 0];
  for (const other in counts) {
    total += counts[other]!;
    if (Number(other) < level) below += counts[other]!;
  }
  const tieBreak = seededRandom(`${total} ${feature}`)();
  return (below + tieBreak * counts[level]) / total;
}
