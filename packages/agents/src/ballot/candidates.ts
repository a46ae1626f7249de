import { invalidCandidates, LIMITS, limitExceeded } from "@credalgraph/core/helpers";
import { checkCandidates, noneOfTheseBeside } from "@credalgraph/core/internal";
import type { Choices } from "./choices.ts";
import type { Candidates } from "./input.ts";
import { checkText } from "./question.ts";

export function choicesOf(given: Candidates, addsNoneOfThese: boolean): Choices {
  const listed = Array.isArray(given)
    ? { candidates: [...given], descriptions: given.map(() => ""), noneOfThese: null }
    : { candidates: Object.keys(given), descriptions: Object.values(given), noneOfThese: null };
  const choices = addsNoneOfThese ? withNoneOfThese(listed) : listed;
  checkCandidates(choices.candidates, choices.noneOfThese);
  checkText([...choices.candidates, ...choices.descriptions], "the candidates");
  if (choices.candidates.some((name) => name.trim() === "")) {
    throw invalidCandidates("A candidate is blank. Give it text, or remove it.");
  }
  return choices;
}

export function withNoneOfThese({ candidates, descriptions }: Choices): Choices {
  const noneOfThese = noneOfTheseBeside(candidates);
  return {
    candidates: [...candidates, noneOfThese],
    descriptions: [...descriptions, ""],
    noneOfThese,
  };
}

export function checkFitsPrompt({ candidates: { length } }: Choices): void {
  if (length <= LIMITS.promptCandidates) return;
  throw limitExceeded(
    `There are ${length} candidates for one prompt, and the limit is ${LIMITS.promptCandidates}. Use fewer, or add an embedding model and set shortlist.`,
  );
}
