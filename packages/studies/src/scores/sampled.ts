import { entropy } from "@credalgraph/core";
import { mean } from "@credalgraph/core/helpers";
import type { Source } from "../asking/beliefs.ts";
import { statedCredalSet } from "../asking/beliefs.ts";
import type { QuestionAsker } from "../asking/question-asker.ts";
import type { Score } from "./score.ts";

/** How often the model, shown its own prediction, calls it incorrect (Kadavath et al., 2022). */
export const isTrue: Score = {
  id: "is-true",
  name: "Is-True",
  order: "total",
  measure: async (asker) => ({ uncertainty: 1 - (await asker.chanceOfCorrect()) }),
};

/** How many of the sampled answers mean the same as the prediction. */
export async function agreeingSamples(asker: QuestionAsker): Promise<number> {
  const samples = await asker.sampledAnswers();
  const [own, ...others] = await asker.meanings([await asker.answer(), ...samples]);
  return others.filter((meaning) => meaning === own).length;
}

/** The share of sampled answers that differ from the prediction. */
export const labelProbability: Score = {
  id: "label-probability",
  name: "Label probability",
  order: "total",
  measure: async (asker) => ({ uncertainty: 1 - (await agreeingSamples(asker)) / asker.samples }),
};

/** The entropy of the meanings of sampled answers: the discrete form of Farquhar et al. (2024). */
export const semanticEntropy: Score = {
  id: "semantic-entropy",
  name: "Semantic Entropy",
  order: "total",
  async measure(asker) {
    const meanings = await asker.meanings(await asker.sampledAnswers());
    return { uncertainty: entropy(frequencies(meanings)) };
  },
};

/** The share of `meanings` that each of the meanings 0 … size − 1 takes. */
export function frequencies(meanings: readonly number[], size = meanings.length): number[] {
  const counts = new Array<number>(size).fill(0);
  for (const meaning of meanings) counts[meaning]!++;
  return counts.map((count) => count / meanings.length);
}

/** One less the answer's mean probability, over the very distributions that Credal takes. */
function utilitarianOver(source: Source, id: string, name: string): Score {
  return {
    id,
    name,
    order: "total",
    needsPanel: source === "panel",
    async measure(asker) {
      const { candidates, members } = await statedCredalSet(asker, source);
      const index = candidates.indexOf(await asker.answer());
      return { uncertainty: 1 - mean(Object.values(members).map((chances) => chances[index]!)) };
    },
  };
}

export const utilitarian = utilitarianOver("samples", "mean", "Utilitarian mean");
export const utilitarianOfPanel = utilitarianOver("panel", "mean-panel", "Mean of the panel");
