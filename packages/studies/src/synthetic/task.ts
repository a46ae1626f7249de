import { seededRandom } from "@credalgraph/core/helpers";
import type { CandidateList } from "@credalgraph/runs/internal";
import type { Subject } from "../asking/question-asker.ts";
import { casingsOf, WORD_LENGTH, withCaseNoise } from "./case-noise.ts";

export interface Pair {
  input: string;
  output: string;
  candidates?: CandidateList | undefined;
}

/** `noise` sets the first-order uncertainty, and the number of `examples` the second-order. */
export interface Level {
  noise: number;
  examples: number;
}

export interface Task extends Subject, Level {
  /** The right output, before any noise. */
  output: string;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The paper's rule moves each letter 13 along the alphabet, and then the last one to the front. */
export function applyRule(word: string): string {
  const rotated = word.replace(/./g, (letter) => ALPHABET.at(ALPHABET.indexOf(letter) - 13)!);
  return rotated.slice(-1) + rotated.slice(0, -1);
}

/** Distinct words under the paper's rule. A larger `count` only adds to the list. */
export function rulePairs(count: number, seed: string): Pair[] {
  const random = seededRandom(seed);
  const drawLetter = () => ALPHABET[Math.floor(random() * ALPHABET.length)];
  const inputs = new Set<string>();
  while (inputs.size < count) inputs.add(Array.from({ length: WORD_LENGTH }, drawLetter).join(""));
  return [...inputs].map((input) => ({ input, output: applyRule(input) }));
}

/**
 * Asks for the first pair's output, with the next ones as examples. One seed gives every level the
 * same draws, so that more noise only lowers more letters and more examples only add lines.
 */
export function taskOf([asked, ...others]: readonly Pair[], level: Level, seed: string): Task {
  const random = seededRandom(`noise ${seed}`);
  const lines = others.slice(0, level.examples).map(({ input, output }) => {
    return `${input} -> ${withCaseNoise(output.toUpperCase(), level.noise, random)}`;
  });
  const { input, output, candidates } = asked!;
  const question = [
    "One hidden process turns each input into its output.",
    ...lines,
    `Exactly what output, letter case included, will it give for: ${input}`,
  ].join("\n");
  return { ...level, question, candidates, output, spellingsOf: casingsOf };
}
