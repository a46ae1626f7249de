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

const ROTATION = 13;
const SHIFT = 1;

/** Distinct words under the paper's rule. A larger `count` only adds to the list. */
export function rulePairs(count: number, seed: string): Pair[] {
  const random = seededRandom(seed);
  const inputs = new Set<string>();
  while (inputs.size < count) inputs.add(randomWord(WORD_LENGTH, random));
  return [...inputs].map((input) => ({ input, output: shift(rotate(input, ROTATION), SHIFT) }));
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

const LETTERS = 26;
const A = "A".charCodeAt(0);

/** Moves each capital `steps` along the alphabet: APPLE by 1 is BQQMF. */
export function rotate(word: string, steps: number): string {
  return word.replace(/[A-Z]/g, (letter) =>
    String.fromCharCode(A + wrap(letter.charCodeAt(0) - A + steps, LETTERS)),
  );
}

/** Moves each letter `steps` places to the right, and the last to the front: APPLE by 1 is EAPPL. */
export function shift(word: string, steps: number): string {
  const cut = wrap(-steps, word.length);
  return word.slice(cut) + word.slice(0, cut);
}

export function randomWord(length: number, random: () => number): string {
  return Array.from({ length }, () => rotate("A", Math.floor(random() * LETTERS))).join("");
}

function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}
