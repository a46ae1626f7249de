// Candidates that have a letter already keep it, so that no option goes by two.

import { cached } from "@credalgraph/core/helpers";
import { labelOf } from "../replies/index.ts";
import type { Topic } from "./ballot.ts";
import type { Choices } from "./choices.ts";
import { textOf } from "./parts.ts";
import { questionParts } from "./question.ts";

/** "A", "(a)" and "A. a whale". */
const LEADING = /^[([]?([A-Z])(?:[.):\]]*$|[.):\]]+\s+| - )/i;
/** "Response A", "model_a" and "A is better". */
const NAMING = /^(?:\p{L}+[ _-]([A-Za-z])|(?:\p{L}+ )?([A-Z]) (?:is|wins)\b.*)$/u;
const LISTED = /(?<![\p{L}\p{N}])([A-Z])[.):\]]\s*/giu;

type Letters = readonly (string | undefined)[];

/** Every member is shown the same ballot, and finding its letters reads the whole question. */
const known = new WeakMap<Topic & Choices, Letters>();

/** Each candidate's own letter, where it has one: in its text, or in a list in the question. */
export function ownLetters(ballot: Topic & Choices): Letters {
  return cached(known, ballot, () => {
    const { candidates, descriptions } = ballot;
    const labels = candidates.map((_, place) => labelOf(place));
    const areUsable = (letters: Letters) => {
      const given = letters.filter((letter) => letter !== undefined);
      const clash = given.some((letter) => labels.includes(letter));
      return clash && given.length > 1 && new Set(given).size === given.length;
    };
    const inTexts = [candidates.map(letterOf), descriptions.map(letterOf)];
    return [...inTexts, lettersInQuestion(ballot)].find(areUsable) ?? [];
  });
}

/** "a whale" for "A. a whale", where A is the label that it is shown under. */
export function withoutLetter(text: string, label: string): string {
  const [prefix, letter] = LEADING.exec(text) ?? [];
  return (letter?.toUpperCase() === label && text.slice(prefix!.length)) || text;
}

function letterOf(text: string): string | undefined {
  const match = LEADING.exec(text) ?? NAMING.exec(text);
  return (match?.[1] ?? match?.[2])?.toUpperCase();
}

/** From a question that lists every candidate itself, as in "(A) Paris (B) Lyon". */
function lettersInQuestion({ question, candidates, noneOfThese }: Topic & Choices) {
  const listed = candidates.filter((name) => name !== noneOfThese);
  if (listed.length > 26) return [];
  const text = textOf(questionParts(question, "turn"));
  const longestFirst = listed.toSorted((a, b) => b.length - a.length);
  const letters = new Map<string | undefined, string>();
  for (const { 0: marker, 1: letter, index } of text.matchAll(LISTED)) {
    const name = longestFirst.find((each) => text.startsWith(each, index + marker.length));
    letters.set(name, letter!.toUpperCase());
  }
  return listed.every((name) => letters.has(name)) ? listed.map((name) => letters.get(name)) : [];
}
