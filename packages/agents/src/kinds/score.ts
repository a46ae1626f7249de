import type { Rubric } from "@credalgraph/core";
import { KINDS, onPassing, type Scale } from "@credalgraph/core/kinds";
import { choicesOf } from "../ballot/candidates.ts";
import type { Choices } from "../ballot/choices.ts";
import { checkText } from "../ballot/question.ts";
import { type Asker, choice } from "./asker.ts";

/** Members always rate the levels. With a pass mark, that is then summed into `pass` and `fail`. */
export const score: Asker = {
  ...choice,
  choices(input, { members }) {
    const { candidates, rubric } = KINDS.score.frame(input)!;
    const levels = levelChoices(input.scale!, rubric!);
    for (const member of members) member.checkChoices?.(levels);
    if (input.passAt === undefined) return { ...levels, rubric: rubric! };
    return { ...choicesOf(candidates, false), rubric: rubric!, levels };
  },
  async ask(ballot, { rate }) {
    const { levels, rubric } = ballot;
    return levels ? onPassing(await rate({ ...ballot, ...levels }), rubric!) : rate(ballot);
  },
};

// Not from an object keyed by level, which would list -1 and 0.5 after 1.
function levelChoices(scale: Scale, { levels }: Rubric): Choices {
  const descriptions = levels.map((level) => (Array.isArray(scale) ? "" : `${scale[level]}`));
  checkText(descriptions, "the scale");
  return { candidates: levels.map(String), descriptions, noneOfThese: null, keepsOrder: true };
}
