import { invalidInput } from "@credalgraph/core/helpers";
import { overBothOrders } from "@credalgraph/core/internal";
import { KINDS } from "@credalgraph/core/kinds";
import { topicOf } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import { checkText, withLastWord } from "../ballot/question.ts";
import { digestOf } from "../digest.ts";
import { inBallotOrder } from "../members/report-request.ts";
import { type Asker, checkMembersCan } from "./asker.ts";

/** The two responses trade places, and the tie keeps its own. */
const SWAPPED_SLOTS = [{ index: 1 }, { index: 0 }, { index: 2 }];

/** Asks each member twice, the second time with the responses swapped. */
export const compare: Asker = {
  /** The question with both responses after it, and the same with the two swapped. */
  topic(question, input, instructions) {
    const { a, b } = input.compare!;
    if (`${a}${b}`.trim() === "") {
      throw invalidInput("Both responses to compare are empty. Give their text.");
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
  },
  choices(input, panel) {
    checkMembersCan("compare", panel);
    // To a member, "a" is whichever response comes first, so the candidates are never shuffled.
    return {
      ...choicesOf(KINDS.compare.frame(input)!.candidates, false),
      descriptions: ["Response A is better", "Response B is better", "Neither is better"],
      keepsOrder: true,
    };
  },
  async ask(ballot, { rate }) {
    const given = await rate(ballot);
    const swapped = await rate({ ...ballot, ...ballot.swapped });
    return overBothOrders(ballot, given, inBallotOrder(swapped, SWAPPED_SLOTS));
  },
  calls: 2,
};
