import { InputError, type Statement } from "@credalgraph/core/internal";
import { digestOf } from "../digest.ts";
import { type Topic, topicOf } from "./ballot.ts";
import { type Choices, choicesOf } from "./candidates.ts";
import type { Responses } from "./input.ts";
import { COMPARE_CANDIDATES } from "./names.ts";
import { checkText, type QuestionContent, withLastWord } from "./question.ts";

/** To a member, "a" is whichever response comes first. So the swap moves all that could sway it. */
export const COMPARISON_CHOICES: Choices = {
  ...choicesOf(COMPARE_CANDIDATES, false),
  descriptions: ["Response A is better", "Response B is better", "Neither is better"],
  keepsOrder: true,
};

/** The question with both responses after it, and the same with the two swapped. */
export function comparisonTopic(
  question: QuestionContent,
  { a, b }: Responses,
  instructions: string,
): Topic {
  if (`${a}${b}`.trim() === "") {
    throw new InputError("invalid-input", "Both responses to compare are empty. Give their text.");
  }
  checkText([a, b], "the responses");
  // Neither response can hold this, so neither can pass some of its text off as the other's.
  const code = digestOf([a, b].sort(), 12);
  const shown = (name: string, text: string) =>
    `[Response ${name}, ${code}]\n${text}\n[End of response ${name}, ${code}]`;
  const inOrder = (first: string, second: string) => {
    const words = `\n${shown("A", first)}\n\n${shown("B", second)}\n\nWhich response is better?`;
    return topicOf(withLastWord(question, words), instructions);
  };
  return { ...inOrder(a, b), swapped: inOrder(b, a) };
}

/** A statement on the swapped responses, under their own names again. */
export function unswapped(statement: Statement): Statement {
  const fields = Object.entries(statement).map(([name, value]) => {
    return [name, Array.isArray(value) ? [value[1], value[0], value[2]] : value];
  });
  return Object.fromEntries(fields);
}
