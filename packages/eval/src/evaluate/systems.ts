import { mean } from "@credalgraph/core/helpers";
import { type Bin, calibrationError, reliability } from "../metrics/reliability.ts";
import { areaUnderRoc } from "../metrics/risk-coverage.ts";
import { atEqualCoverage, type Comparison } from "./equal-coverage.ts";
import { memberPairs } from "./pairs.ts";
import type { PickSeries } from "./pick-series.ts";

const CURVE_POINTS = 100;

export interface System extends Pick<SystemScore, "kind" | "name"> {
  picks: PickSeries;
}

/** How one way of answering did. Every share is of all scored rows, failed ones included. */
export interface SystemScore {
  kind: "gate" | "vote" | "unanimity" | "average" | "member" | "baseline";
  /** The member's id, or else the kind. */
  name: string;
  answered: number;
  coverage: number;
  /** Among the answered. Null if there are none. */
  error: number | null;
  /** If it had to answer every row. A failure is wrong. Like `aurc`, NaN without labels. */
  accuracy: number;
  /** The mean error over all coverages, surest rows first. Lower is better. */
  aurc: number;
  /** How well its confidence tells its right answers from its wrong ones. Null without both. */
  auroc: number | null;
  /** Expected calibration error. Null for a system that states no confidence. */
  ece: number | null;
  /** Its error on the rows that the gate accepted and it answered. */
  errorOnAccepted: number | null;
  atEqualCoverage: Comparison | null;
  curve: { coverage: number; error: number }[];
  reliability: Bin[];
}

/** The gate comes first, in the list and in the result. */
export function scoreSystems(systems: readonly System[]) {
  const [gate, ...rivals] = systems.map(({ picks }) => picks);
  const comparisons = [null, ...atEqualCoverage(gate!, rivals)];
  const scores = systems.map(({ kind, name, picks }, i): SystemScore => {
    const [answered, risks] = [picks.answered, picks.risks()];
    // The rows on which it had an answer, whether or not it was sure enough to give it.
    const ranked = [...picks.wrong.keys()].filter((row) => picks.confidence[row]! >= 0);
    const confidence = ranked.map((row) => picks.confidence[row]!);
    const wrong = ranked.map((row) => picks.wrong[row]!);
    const bins = kind === "unanimity" || kind === "baseline" ? [] : reliability(confidence, wrong);
    return {
      kind,
      name,
      answered: answered.length,
      coverage: answered.length / risks.length,
      error: picks.errorOn(answered),
      accuracy: 1 - mean(picks.wrong),
      aurc: mean(risks),
      auroc: areaUnderRoc(confidence, wrong),
      ece: calibrationError(bins),
      errorOnAccepted: picks.errorOn(answered.filter((row) => gate!.isAnswered[row])),
      atEqualCoverage: comparisons[i]!,
      curve: thinned(risks),
      reliability: bins,
    };
  });
  return { systems: scores, pairs: memberPairs(systems) };
}

function thinned(risks: readonly number[]): SystemScore["curve"] {
  const length = Math.min(CURVE_POINTS, risks.length);
  return Array.from({ length }, (_, point) => {
    const taken = Math.ceil(((point + 1) * risks.length) / length);
    return { coverage: taken / risks.length, error: risks[taken - 1]! };
  });
}
