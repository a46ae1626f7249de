import type { Rubric } from "@credalgraph/core";
import {
  checkCandidates,
  checkLimit,
  invalidCandidates,
  type JsonSchema,
  LIMITS,
} from "@credalgraph/core/internal";
import type { Candidates } from "./input.ts";
import { noneOfTheseBeside } from "./names.ts";
import { checkText } from "./question.ts";

/** Lists, not an object keyed by text, because a checkpoint would drop `__proto__`. */
export interface Choices {
  candidates: string[];
  /** Empty where a candidate has none. */
  descriptions: string[];
  /** The last candidate, if it stands for "none of these". */
  noneOfThese: string | null;
  /** Every member sees the candidates in this order. */
  keepsOrder?: true;
  /** Only of a score. */
  rubric?: Rubric;
  /** What members rate, where the candidates are `pass` and `fail`. */
  levels?: Choices;
  /** Of a record, which has no candidates but those of its fields. */
  schema?: JsonSchema;
}

export function choicesOf(given: Candidates, withNoneOfThese: boolean): Choices {
  const entries = isList(given) ? given.map((name) => [name, ""] as const) : Object.entries(given);
  const candidates = entries.map(([name]) => name);
  const descriptions = entries.map(([, description]) => description);
  const noneOfThese = withNoneOfThese ? noneOfTheseBeside(candidates) : null;
  if (noneOfThese) {
    candidates.push(noneOfThese);
    descriptions.push("");
  }
  checkLimit(candidates.length, LIMITS.promptCandidates, "candidates for one prompt");
  checkCandidates(candidates);
  checkText([...candidates, ...descriptions], "the candidates");
  if (candidates.some((name) => name.trim() === "")) {
    throw invalidCandidates("A candidate is blank. Give it text, or remove it.");
  }
  return { candidates, descriptions, noneOfThese };
}

function isList(given: Candidates): given is readonly string[] {
  return Array.isArray(given);
}
