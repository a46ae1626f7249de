import { answerUncertainty, entropy } from "@credalgraph/core";
import { statedCredalSet } from "../asking/beliefs.ts";
import type { Score } from "./score.ts";

/** The entropy of "this answer against the rest", from coherent betting prices (appendix C.1). */
export const deFinetti: Score = {
  id: "definetti",
  name: "DeFinetti",
  order: "first",
  async measure(asker) {
    const belief = await statedCredalSet(asker, "once");
    return { uncertainty: answerUncertainty(belief, await asker.answer()).entropy! };
  },
};

/** The entropy of the prices of all candidates (algorithm 1). */
export const deFinettiOfSet: Score = {
  id: "definetti-set",
  name: "DeFinetti, set",
  order: "first",
  async measure(asker) {
    const [chances] = Object.values((await statedCredalSet(asker, "once")).members);
    return { uncertainty: entropy(chances!) };
  },
};

/** First order times second order, at the same level: their scales differ, so they cannot be added. */
export function productWith(second: Score, level: "answer" | "set"): Score {
  const first = level === "answer" ? deFinetti : deFinettiOfSet;
  return {
    ...second,
    id: `product-${second.id}`,
    name: `DeFinetti × ${second.name}`,
    order: "total",
    async measure(asker) {
      // The second goes first: a model that cannot give it is then asked nothing.
      const imprecision = await second.measure(asker);
      const ambiguity = await first.measure(asker);
      return { uncertainty: ambiguity.uncertainty * imprecision.uncertainty };
    },
  };
}
