import { InputError, LIMITS } from "@credalgraph/core/helpers";
import { checkCandidates, invalidCandidates, noneOfTheseBeside } from "@credalgraph/core/internal";
import type { Choices } from "./choices.ts";
import type { Candidates } from "./input.ts";
import { checkText } from "./question.ts";

export function choicesOf(given: Candidates, withNoneOfThese: boolean): Choices {
  const isList = Array.isArray(given);
  const candidates: string[] = isList ? [...given] : Object.keys(given);
  const descriptions = isList ? candidates.map(() => "") : Object.values(given);
  const noneOfThese = withNoneOfThese ? noneOfTheseBeside(candidates) : null;
  if (noneOfThese) {
    candidates.push(noneOfThese);
    descriptions.push("");
  }
  checkCandidates(candidates, noneOfThese);
  checkText([...candidates, ...descriptions], "the candidates");
  if (candidates.some((name) => name.trim() === "")) {
    throw invalidCandidates("A candidate is blank. Give it text, or remove it.");
  }
  return { candidates, descriptions, noneOfThese };
}

export function checkFitsPrompt({ candidates: { length } }: Choices): void {
  if (length <= LIMITS.promptCandidates) return;
  throw new InputError(
    "limit-exceeded",
    `There are ${length} candidates for one prompt, and the limit is ${LIMITS.promptCandidates}. Use fewer, or add an embedding model and set shortlist.`,
  );
}
