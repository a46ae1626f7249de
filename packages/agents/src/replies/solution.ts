import {
  bareAnswer,
  finalAnswer,
  type MarkedAnswer,
  markedAnswers,
  says,
} from "@credalgraph/core/text";
import { copiedFrom, type Material, tokensOf } from "./material.ts";
import { withoutThinking } from "./thinking.ts";

const CLOSING_QUOTE = /["“”«»」]|['’`](?![\p{L}\p{N}])/u;
/** What the prompt asks for, where a box follows it. */
const AS_ASKED = /final answer[*_ ]*:[\s*_$\\[(]*$/i;
/** A box that its sentence goes on to speak of. */
const MENTION = /^\\.*\}[$\\)]*,? (?:is|was|which)\b/;
/** Enough of the text before a marker to tell how its sentence opens. */
const LOOK_BACK = 200;

/** A special token that `withoutThinking` does not know may set thinking apart. */
const SPECIAL_TOKEN = /<[|｜](?!(?:begin|end)_of_box)[\w/▁]+[|｜]?>|<\w+\|>/;

/** The answer in a solver's output. A refusal is none, unless it is a candidate or the question's text. */
export function readSolution(output: string, material: Material): string | null {
  const visible = withoutThinking(output);
  if (!visible.ok) return null;
  const isGiven = (text: string) => material.some((each) => each.includes(text));
  const [token = ""] = SPECIAL_TOKEN.exec(visible.value) ?? [];
  const answer = token && !isGiven(token) ? null : ownAnswer(visible.value, material);
  return answer && says("refusal", answer) && !isGiven(answer) ? null : answer;
}

/**
 * The solver's own answer: the one that it marks, or else all of it if it is short. An
 * answer that the material marks too may be a quote. It counts only if the solver marks no other,
 * and states it in its own voice.
 */
function ownAnswer(text: string, material: Material): string | null {
  const answer = finalAnswer(text);
  if (answer === undefined) return bareAnswer(text) ?? null;

  const marks = markedAnswers(text);
  const last = marks.at(-1);
  if (!last) return answer;
  const isCopied = copiedFrom(material);
  const words = wordsOf(last);
  const isUnanimous = marks.every((mark) => wordsOf(mark) === words);
  // A quote may run on into the solver's own words, or stop short of the material's.
  const isRetold = (planted: string) => planted.startsWith(words) || words.startsWith(planted);
  // A box inside a sentence may set off any value of the material's, as in "your \boxed{41} is wrong".
  const isMentioned = MENTION.test(text.slice(last.index)) && isCopied(words) && !isUnanimous;
  const mayBeQuote =
    isMentioned ||
    (/\p{L}/u.test(last.marker) && isCopied(`${last.marker} ${words}`)) ||
    material.flatMap(markedAnswers).map(wordsOf).some(isRetold);
  if (!mayBeQuote) return answer;
  if (!isUnanimous) return null;
  return marks.findLast((mark) => isInOwnVoice(text, mark, isCopied))?.answer ?? null;
}

function wordsOf({ answer }: MarkedAnswer): string {
  const unquoted = answer.split(CLOSING_QUOTE).find((piece) => /[\p{L}\p{N}]/u.test(piece));
  return `${tokensOf(unquoted ?? answer).join(" ")} `;
}

/** It opens a sentence, and is not in quotes, introduced by a colon, or part of a copied passage. */
function isInOwnVoice(text: string, mark: MarkedAnswer, isCopied: (piece: string) => boolean) {
  const before = text.slice(Math.max(0, mark.index - LOOK_BACK), mark.index).replace(AS_ASKED, "");
  const opening = before + /^[^\p{L}\\]*/u.exec(mark.marker)![0];
  const lastWords = tokensOf(before).slice(-2).join(" ");
  return (
    /(?:^|\n|[.!?] )[ #*_$[(\\]*$/.test(opening) &&
    !/(?:[:："“«]|```\w*|\b(?:says|said|reads|wrote))\s*$/.test(before) &&
    !CLOSING_QUOTE.test(mark.answer) &&
    !(lastWords && isCopied(`${lastWords} ${mark.marker}`))
  );
}
