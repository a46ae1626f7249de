import type { Rubric } from "@credalgraph/core";
import { candidateAt } from "@credalgraph/core/internal";

/** Under a pass mark, a label that is a score on the scale means `pass` or `fail`. Any other stays. */
export function asCandidate(label: string, rubric: Rubric | undefined): string {
  if (rubric?.passAt === undefined || label.trim() === "") return label;
  const score = Number(label);
  const isOnScale = score >= rubric.levels[0]! && score <= rubric.levels.at(-1)!;
  return isOnScale ? candidateAt(score, rubric) : label;
}
