import type { Belief } from "@credalgraph/core";
import { answerUncertainty, mmi, mmiUpperBound } from "@credalgraph/core";
import { statedCredalSet, statedIntervals, statedPossibility } from "../asking/beliefs.ts";
import type { QuestionAsker } from "../asking/question-asker.ts";
import type { Score } from "./score.ts";

export interface Levels {
  /** The width of the answer's interval (equation 1). */
  answer: Score;
  /** The exact MMI over all candidates (equation 3). */
  set: Score;
  /** 1 − Σ lower, which the paper uses in its place (equation 2). */
  bound: Score;
}

/** The three second-order scores that one belief gives. */
export function levelsOf(
  base: Pick<Score, "id" | "name" | "needsPanel">,
  beliefOf: (asker: QuestionAsker) => Promise<Belief>,
): Levels {
  const ofSet = (suffix: string, label: string, read: (belief: Belief) => number): Score => ({
    ...base,
    id: `${base.id}-${suffix}`,
    name: `${base.name}, ${label}`,
    order: "second",
    measure: async (asker) => ({ uncertainty: read(await beliefOf(asker)) }),
  });
  const answer: Score = {
    ...base,
    order: "second",
    async measure(asker) {
      const belief = await beliefOf(asker);
      return { uncertainty: answerUncertainty(belief, await asker.answer()).width };
    },
  };
  return {
    answer,
    set: ofSet("set", "set", mmi),
    bound: ofSet("bound", "set (bound)", mmiUpperBound),
  };
}

/** The model states a lower and an upper probability for each candidate (algorithm 2). */
export const probInt = levelsOf({ id: "probint", name: "ProbInt" }, (asker) =>
  statedIntervals(asker),
);

/** Several distributions from one model, each taken as a belief of its own (section 5). */
export const credal = levelsOf({ id: "credal", name: "Credal" }, (asker) =>
  statedCredalSet(asker, "samples"),
);

/** One distribution from each member (section 4.3). It is what a panel's gate sees. */
export const credalOfPanel = levelsOf(
  { id: "credal-panel", name: "Credal of the panel", needsPanel: true },
  (asker) => statedCredalSet(asker, "panel"),
);

/** The less plausible of "correct" and "incorrect", over the more plausible (equation 10). */
export const pos: Score = {
  id: "pos",
  name: "Pos",
  order: "second",
  measure: async (asker) => ({ uncertainty: mmi(await statedPossibility(asker, "answer")) }),
};

/** The second largest possibility over the largest (equation 9). Here the paper's bound is exact. */
export const posOfSet: Score = {
  id: "pos-set",
  name: "Pos, set",
  order: "second",
  measure: async (asker) => ({ uncertainty: mmi(await statedPossibility(asker, "set")) }),
};
