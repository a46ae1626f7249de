import type { Verdict } from "@credalgraph/core";
import { noneOfTheseBeside } from "@credalgraph/core/internal";
import type { IsSame } from "./comparer.ts";

/** Few enough for labels read by logprobs, none-of-these included. */
const MOST_CANDIDATES = 19;

/** One list without repeats: every member's first answer, then every member's second, and so on. */
export function mergeAnswers(lists: readonly string[][], sameAnswer: IsSame): string[] {
  return groupAnswers(lists, sameAnswer).map(([first]) => first!);
}

/** The same list, in which each answer is followed by the other wordings that were merged into it. */
export function groupAnswers(lists: readonly string[][], sameAnswer: IsSame): string[][] {
  const byRank = lists
    .flatMap((answers) => answers.map((answer, rank) => ({ answer, rank })))
    .sort((a, b) => a.rank - b.rank);
  const groups: string[][] = [];
  for (const answer of new Set(byRank.map((each) => each.answer))) {
    const group = groups.find(([kept]) => sameAnswer(kept!, answer));
    if (group) group.push(answer);
    else if (groups.length < MOST_CANDIDATES) groups.push([answer]);
  }
  return groups;
}

/** The candidates of an open-ended question. There are none if nobody gave an answer. */
export function frameOf(groups: readonly (readonly string[])[]) {
  const answers = groups.map(([first]) => first!);
  const noneOfThese = answers.length > 0 ? noneOfTheseBeside(answers) : null;
  const merged: Verdict["merged"] = groups
    .map(([candidate, ...wordings]) => ({ candidate: candidate!, wordings }))
    .filter(({ wordings }) => wordings.length > 0);
  return {
    candidates: noneOfThese ? [...answers, noneOfThese] : [],
    noneOfThese,
    ...(merged.length > 0 && { merged }),
  };
}
