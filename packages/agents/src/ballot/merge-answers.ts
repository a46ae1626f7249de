import { invalidOptions } from "@credalgraph/core/internal";

/** Few enough for labels read by logprobs, none-of-these included. */
const MOST_CANDIDATES = 19;

/** One list without repeats: every member's first answer, then every member's second, and so on. */
export function mergeAnswers(
  lists: readonly (readonly string[])[],
  sameAnswer: (a: string, b: string) => boolean,
): string[] {
  const byRank = lists
    .flatMap((answers) => answers.map((answer, rank) => ({ answer, rank })))
    .sort((a, b) => a.rank - b.rank);
  const isSame = (a: string, b: string) => {
    const judged = a === b || sameAnswer(a, b);
    if (typeof judged === "boolean") return judged;
    // A promise would pass for true, and merge every answer into the first.
    throw invalidOptions("sameAnswer must return true or false, not a promise.");
  };
  const merged: string[] = [];
  for (const { answer } of byRank) {
    if (merged.length === MOST_CANDIDATES) break;
    if (!merged.some((kept) => isSame(kept, answer))) merged.push(answer);
  }
  return merged;
}
