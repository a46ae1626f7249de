import { eventBounds, expectationBounds } from "../measures/bounds.ts";
import { sum } from "../numbers.ts";
import { combine } from "../reports/combine.ts";
import { isUsable, type Report, type Statement } from "../reports/report.ts";

/** The scale that members rated a question on. */
export interface Rubric {
  /** From the lowest up. */
  levels: number[];
  /** With it the candidates are `pass`, for this level or above, and `fail`. Else they are the levels. */
  passAt?: number | undefined;
}

export const PASS_CANDIDATES = ["pass", "fail"] as const;

/**
 * What a statement on the levels says of passing and failing. All that decides then sees two
 * candidates, so members who differ only on one side of the mark do not disagree.
 */
export function onPassing({ rationale, ...byLevel }: Statement, rubric: Rubric): Statement {
  const { levels, passAt } = rubric;
  const sides = [
    levels.filter((level) => level >= passAt!),
    levels.filter((level) => level < passAt!),
  ];
  const belief = combine({ candidates: levels.map(String) }, [byLevel]);
  const bounds = sides.map((side) => eventBounds(belief, side.map(String)));
  const [lower, upper] = [bounds.map((each) => each.lower), bounds.map((each) => each.upper)];
  const total = (side: number[], stated: number[]) =>
    Math.min(1, sum(side.map((level) => stated[levels.indexOf(level)]!)));
  const { probabilities } = byLevel;
  return {
    ...(probabilities && { probabilities: sides.map((side) => total(side, probabilities)) }),
    ...(belief.kind === "intervals" && { lower, upper }),
    ...(belief.kind === "possibility" && { possibility: upper }),
    ...(rationale !== undefined && { rationale }),
    byLevel,
  };
}

/** The least and the most that the members expect the score to be. Null if none reported. */
export function expectedScore(reports: readonly Report[], { levels }: Rubric) {
  const stated = reports
    .filter(isUsable)
    .map((each) => ({ id: each.id, ...(each.byLevel ?? each) }));
  if (stated.length === 0) return null;
  return expectationBounds(combine({ candidates: levels.map(String) }, stated), levels);
}
