import { invalidOptions } from "@credalgraph/core/internal";

/** Few enough for labels read by logprobs, none-of-these included. */
const MOST_CANDIDATES = 19;

/** One list without repeats: every member's first answer, then every member's second, and so on. */
export function mergeAnswers(
  lists: readonly (readonly string[])[],
  sameAnswer: (a: string, b: string) => boolean,
): string[] {
  return groupAnswers(lists, sameAnswer).map(([first]) => first!);
}

/** The same list, in which each answer is followed by the other wordings that were merged into it. */
export function groupAnswers(...[lists, sameAnswer]: Parameters<typeof mergeAnswers>): string[][] {
  const byRank = lists
    .flatMap((answers) => answers.map((answer, rank) => ({ answer, rank })))
    .sort((a, b) => a.rank - b.rank);
  const isSame = (a: string, b: string) => {
    const judged = a === b || sameAnswer(a, b);
    if (typeof judged === "boolean") return judged;
    // A promise would pass for true, and merge every answer into the first.
    throw invalidOptions("sameAnswer must return true or false, not a promise.");
  };
  const groups: string[][] = [];
  for (const { answer } of byRank) {
    const group = groups.find(([kept]) => isSame(kept!, answer));
    if (group && !group.includes(answer)) group.push(answer);
    if (!group && groups.length < MOST_CANDIDATES) groups.push([answer]);
  }
  return groups;
}
