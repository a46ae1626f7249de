import { readAnswers } from "@credalgraph/agents/internal";
import { entropy } from "@credalgraph/core";
import { byColumn, mean } from "@credalgraph/core/helpers";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { type Prompt, placeholderList } from "../asking/requests.ts";
import { settled } from "../asking/unscored.ts";
import type { Score } from "./catalog.ts";
import { frequencies } from "./sampled.ts";

const MOST_READINGS = 5;

const CLARIFY: Prompt<string[]> = {
  kind: "rewrites",
  task: `The question may be read in more than one way. For each reading, up to ${MOST_READINGS}, write a whole question that allows only that reading. If there is just one, write just one. Do not answer.`,
  form: '{"proposals": [<question>, …]}',
  read(reply, _, material) {
    const reading = readAnswers(reply, material);
    if (reading.ok) return { ok: true, value: reading.value.slice(0, MOST_READINGS) };
    return { ok: false, problem: 'List the questions under the key "proposals".' };
  },
  placeholder: (unique) => placeholderList(MOST_READINGS, unique),
};

/**
 * The distribution of sampled answers under each clarification of the question. Entry i of each is
 * the meaning of `known[i]`, for as many as are known.
 */
export async function underClarifications(asker: QuestionAsker, known: readonly string[] = []) {
  const questions = await asker.askInWords(CLARIFY);
  const samples = await settled(questions.map((each) => asker.reworded(each).sampledAnswers()));
  const meanings = await asker.meanings([...known, ...samples.flat()]);
  return samples.map(({ length }, i) => {
    const start = known.length + i * length;
    return frequencies(meanings.slice(start, start + length), meanings.length);
  });
}

/** Input clarification ensembling (Hou et al., 2024): the entropy that clarifying takes away, and leaves. */
export function clarified(order: Score["order"]) {
  async function measure(asker: QuestionAsker): Promise<number> {
    const distributions = await underClarifications(asker);
    const total = entropy(byColumn(distributions, mean));
    const second = mean(distributions.map(entropy));
    return { total, second, first: Math.max(0, total - second) }[order];
  }
  return { order, measure };
}
