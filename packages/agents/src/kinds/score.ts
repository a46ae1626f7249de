import { KINDS, onPassing } from "@credalgraph/core/kinds";
import { choicesOf } from "../ballot/candidates.ts";
import type { Choices } from "../ballot/choices.ts";
import { checkText } from "../ballot/question.ts";
import { type Asker, choice } from "./asker.ts";

/** Members always rate the levels. With a pass mark, that is then summed into `pass` and `fail`. */
export const score: Asker = {
  ...choice,
  choices(input, { members }) {
    const { candidates, rubric } = KINDS.score.frame(input)!;
    const scale = input.scale!;
    // Not from an object keyed by level, which would list -1 and 0.5 after 1.
    const numbers = rubric!.levels;
    const descriptions = numbers.map((level) => (Array.isArray(scale) ? "" : `${scale[level]}`));
    checkText(descriptions, "the scale");
    const names = { candidates: numbers.map(String), descriptions };
    const levels: Choices = { ...names, noneOfThese: null, keepsOrder: true };
    for (const member of members) member.checkChoices?.(levels);
    if (input.passAt === undefined) return { ...levels, rubric: rubric! };
    return { ...choicesOf(candidates, false), rubric: rubric!, levels };
  },
  async ask(ballot, { rate }) {
    const { levels, rubric } = ballot;
    return levels ? onPassing(await rate({ ...ballot, ...levels }), rubric!) : rate(ballot);
  },
};
