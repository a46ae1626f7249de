import type { Choices } from "./choices.ts";

/** Whether a list is longer than a shortlist. A scale has no none-of-these, and is never cut. */
export function needsShortlist({ candidates, noneOfThese }: Choices, size: number): boolean {
  return noneOfThese !== null && candidates.length > size + 1;
}

export function withOnly<T extends Choices>(choices: T, shown: readonly string[]): T {
  const describe = (name: string) => choices.descriptions[choices.candidates.indexOf(name)]!;
  return { ...choices, candidates: [...shown], descriptions: shown.map(describe) };
}

/** As many candidates as a member that gets a prompt will see, before it is known which. */
export function likeShortlist(choices: Choices, shortlist: { size: number } | undefined): Choices {
  if (!shortlist || !needsShortlist(choices, shortlist.size)) return choices;
  return withOnly(choices, choices.candidates.slice(-shortlist.size - 1));
}
