import type { Rubric } from "@credalgraph/core";
import { PASS_CANDIDATES } from "@credalgraph/core/internal";
import { type Choices, choicesOf } from "./candidates.ts";
import { checkText } from "./question.ts";
import { rubricOf, type Scale } from "./rubric.ts";

/** What a score is ruled on. With a pass mark that is `pass` and `fail`, and members rate `levels`. */
export function scoreChoices(scale: Scale, passAt: number | undefined): Choices {
  const rubric = rubricOf(scale, passAt);
  const levels = levelChoices(scale, rubric);
  if (passAt === undefined) return { ...levels, rubric };
  return { ...choicesOf(PASS_CANDIDATES, false), rubric, levels };
}

// Not from an object keyed by level, which would list -1 and 0.5 after 1.
function levelChoices(scale: Scale, { levels }: Rubric): Choices {
  const descriptions = levels.map((level) => (Array.isArray(scale) ? "" : `${scale[level]}`));
  checkText(descriptions, "the scale");
  return { candidates: levels.map(String), descriptions, noneOfThese: null, keepsOrder: true };
}
