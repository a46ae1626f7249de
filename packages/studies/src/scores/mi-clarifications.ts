import { entropy } from "@credalgraph/core";
import { byColumn, mean } from "@credalgraph/core/helpers";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { settled } from "../asking/unscored.ts";
import { frequencies } from "./sampled.ts";
import type { Score } from "./score.ts";

const MOST_READINGS = 5;

/**
 * The distribution of sampled answers under each clarification of the question. Entry i of each is
 * the meaning of `known[i]`, for as many as are known.
 */
export async function underClarifications(
  asker: QuestionAsker,
  known: readonly string[] = [],
): Promise<number[][]> {
  const questions = await asker.rewrites(
    `The question may be read in more than one way. For each reading, up to ${MOST_READINGS}, write a whole question that allows only that reading. If there is just one, write just one. Do not answer.`,
    MOST_READINGS,
  );
  const samples = await settled(questions.map((each) => asker.reworded(each).sampledAnswers()));
  const meanings = await asker.meanings([...known, ...samples.flat()]);
  return samples.map(({ length }, i) => {
    const start = known.length + i * length;
    return frequencies(meanings.slice(start, start + length), meanings.length);
  });
}

/** Input clarification ensembling (Hou et al., 2024): the entropy that clarifying takes away, and leaves. */
function part(id: string, name: string, order: Score["order"]): Score {
  return {
    id,
    name,
    order,
    async measure(asker) {
      const distributions = await underClarifications(asker);
      const total = entropy(byColumn(distributions, mean));
      const second = mean(distributions.map(entropy));
      return { uncertainty: { total, second, first: Math.max(0, total - second) }[order] };
    },
  };
}

export const miClarifications = {
  total: part("mi-total", "MI-Clarifications, total", "total"),
  first: part("mi-first", "MI-Clarifications, first order", "first"),
  second: part("mi-second", "MI-Clarifications, second order", "second"),
};
