// Baselines that ask the model several times.
import { entropy } from "@credalgraph/core";
import { mean } from "@credalgraph/core/helpers";
import { type Source, statedCredalSet } from "../asking/beliefs.ts";
import type { QuestionAsker } from "../asking/question-asker.ts";
import { answer, statement } from "../asking/requests.ts";

/** How often the model, shown its own prediction, calls it incorrect (Kadavath et al., 2022). */
export async function isTrue(asker: QuestionAsker): Promise<number> {
  return 1 - (await chanceOfCorrect(asker));
}

/** How likely the model is to call the answer correct: read off where it can be, else sampled. */
export async function chanceOfCorrect(asker: QuestionAsker): Promise<number> {
  const wording = await asker.verifying();
  if (!asker.followsFormats || asker.settings.model.onlyDistributions) {
    return (await asker.ask(statement(wording, "distribution"))).probabilities![0]!;
  }
  const verdicts = await asker.sampled((seat) => asker.ask(answer({ ...wording, seat })));
  return verdicts.filter((verdict) => verdict === "correct").length / verdicts.length;
}

/** The share of sampled answers that differ from the prediction. */
export async function labelProbability(asker: QuestionAsker): Promise<number> {
  return 1 - (await agreeingSamples(asker)) / asker.settings.samples;
}

/** How many of the sampled answers mean the same as the prediction. */
export async function agreeingSamples(asker: QuestionAsker): Promise<number> {
  const samples = await asker.sampledAnswers();
  const [own, ...others] = await asker.meanings([await asker.answer(), ...samples]);
  return others.filter((meaning) => meaning === own).length;
}

/** The entropy of the meanings of sampled answers: the discrete form of Farquhar et al. (2024). */
export async function semanticEntropy(asker: QuestionAsker): Promise<number> {
  return entropy(frequencies(await asker.meanings(await asker.sampledAnswers())));
}

/** The share of `meanings` that each of the meanings 0 … size − 1 takes. */
export function frequencies(meanings: readonly number[], size = meanings.length): number[] {
  const counts = new Array<number>(size).fill(0);
  for (const meaning of meanings) counts[meaning]!++;
  return counts.map((count) => count / meanings.length);
}

/** One less the answer's mean probability, over the very distributions that Credal takes. */
export function meanDoubt(source: Source) {
  async function measure(asker: QuestionAsker): Promise<number> {
    const { candidates, members } = await statedCredalSet(asker, source);
    const index = candidates.indexOf(await asker.answer());
    return 1 - mean(Object.values(members).map((chances) => chances[index]!));
  }
  return { needsPanel: source === "panel", measure };
}
