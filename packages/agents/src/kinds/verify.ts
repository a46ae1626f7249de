import { invalidInput } from "@credalgraph/core/helpers";
import { KINDS } from "@credalgraph/core/kinds";
import { topicOf } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import { checkText, withLastWord } from "../ballot/question.ts";
import { type Asker, checkMembersCan, choice } from "./asker.ts";

/** Adds the answer to the question, and asks whether it is correct. */
export const verify: Asker = {
  ...choice,
  topic(question, input, instructions) {
    const answer = input.verify!;
    if (answer.trim() === "") throw invalidInput("The answer to verify is empty.");
    checkText([answer], "the answer");
    const words = `Proposed answer: ${answer}\nIs the proposed answer correct or incorrect?`;
    const topic = topicOf(withLastWord(question, words), instructions);
    return { ...topic, verifying: { question, answer } };
  },
  choices(input, panel) {
    checkMembersCan("verify", panel);
    const hasSolver = panel.members.some(({ sampling }) => sampling);
    return choicesOf(KINDS.verify.frame(input)!.candidates, hasSolver);
  },
  async ask(ballot, { member, call, rate }) {
    if (!member.chanceOfAnswer) return rate(ballot);
    const { question, answer } = ballot.verifying!;
    const topic = topicOf(question, ballot.instructions);
    const chance = await member.chanceOfAnswer(call, topic, answer);
    return { probabilities: ballot.candidates.map((_, i) => [chance, 1 - chance][i] ?? 0) };
  },
};
