/** The paper's ideal probabilities are those of four letters. */
export const WORD_LENGTH = 4;

/** Lower-cases each letter with probability `noise`. */
export function withCaseNoise(word: string, noise: number, random: () => number): string {
  return word.replace(/\p{Lu}/gu, (letter) => (random() < noise ? letter.toLowerCase() : letter));
}

/** The permissive match: case is noise, so every casing of the right letters is right. */
export function matchesInAnyCase(answer: string, right: string): boolean {
  return answer.trim().toUpperCase() === right.toUpperCase();
}

export function lowerCaseLetters(word: string): number {
  return word.match(/\p{Ll}/gu)?.length ?? 0;
}

/** p^ℓ (1 − p)^(n − ℓ), for n letters of which ℓ are lower case. The paper misprints n − ℓ as 1 − ℓ. */
export function idealProbability(word: string, noise: number): number {
  const capitals = word.match(/\p{Lu}/gu)?.length ?? 0;
  return noise ** lowerCaseLetters(word) * (1 - noise) ** capitals;
}

/** Every casing of a short word, fewest lower-case letters first. A longer one has too many to list. */
export function casingsOf(word: string): string[] {
  if (word.length > WORD_LENGTH) return [];
  let casings = [""];
  for (const letter of word) {
    const cases = [...new Set([letter.toUpperCase(), letter.toLowerCase()])];
    casings = casings.flatMap((start) => cases.map((each) => start + each));
  }
  return casings.sort((a, b) => lowerCaseLetters(a) - lowerCaseLetters(b));
}
