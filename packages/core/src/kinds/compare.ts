import { invalidQuestions } from "../errors.ts";
import { isBlank, isObject } from "../json.ts";
import type { Responses } from "../question/spec.ts";
import { cellText, choice, type Kind } from "./kind.ts";

/** Rules on which of two responses is better. */
export const compare: Kind = {
  ...choice,
  inputs: ["compare"],
  cells: { compare: { spansColumns: true, read: (_, parsed) => responsesIn(parsed) } },
  isMarked: (spec) => spec.compare !== undefined,
  frame: () => ({ candidates: ["a", "b", "tie"] }),
  subject: (spec) => [spec.compare!.a, spec.compare!.b],
  describe: (spec) => [
    `Response a: ${spec.compare!.a}`,
    `Response b: ${spec.compare!.b}`,
    "Which is better?",
  ],
};

/** From two columns, or from one that holds `{a, b}`. One of the responses may be empty. */
function responsesIn(held: unknown): Responses {
  const pair = isObject(held) && "a" in held && "b" in held ? [held.a, held.b] : held;
  if (!Array.isArray(pair) || pair.length !== 2) {
    const message =
      "Give two responses to compare: --column compare=FIRST --column compare=SECOND.";
    throw invalidQuestions(message);
  }
  const [a, b] = pair.map((each) => (isBlank(each) ? "" : cellText(each)));
  return { a: a!, b: b! };
}
