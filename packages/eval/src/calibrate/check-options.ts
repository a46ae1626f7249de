import { cannotCalibrate, invalidOptions, quote, quoteSome } from "@credalgraph/core/helpers";
import { isWithinTolerance } from "@credalgraph/core/internal";
import { risksOf } from "../risks/risk.ts";
import { checkHasLevels } from "../risks/truth.ts";
import { answersOf, type Example, type Run } from "./examples.ts";

const MOST_LISTED = 10;

/** Refuses options that do not suit the run, and warns of those that may not do what was meant. */
export function checkOptionsSuit(run: Run): string[] {
  const warnings = [...checkLevels(run), ...checkAnswers(run)];
  const { terms, coverage, cascade, maxMembers } = run.options;
  const onlySetsThreshold = (terms || coverage) && !cascade && maxMembers >= run.memberIds.length;
  if (!run.method || onlySetsThreshold) return warnings;
  throw cannotCalibrate(
    `The run holds the method "${run.method}", so its members cannot be weighed and only a threshold can be set. Give --max-error or --coverage, without --cascade, --reference or --max-members.`,
  );
}

/** Refuses a limit on what is no answer, and warns of answers that no limit covers. */
function checkAnswers({ examples, target }: Run): string[] {
  if (!target?.byAnswer) return [];
  const answers = new Set(examples.flatMap(answersOf));
  const named = Object.keys(target.byAnswer);
  const unknown = named.find((answer) => !answers.has(answer));
  if (unknown !== undefined) {
    throw invalidOptions(
      `maxError (--max-error) names ${quote(unknown)}, which is not an answer that the gate can accept in this run. Use one of ${quoteSome([...answers], MOST_LISTED)}.`,
    );
  }
  const risks = risksOf(target);
  const unnamed = [...answers].filter((answer) => !risks.some(({ covers }) => covers(answer)));
  if (unnamed.length === 0) return [];
  return [
    `${target.reference === undefined ? "Never accepted" : "Left to the reference"}, for want of an error limit: ${quoteSome(unnamed, MOST_LISTED)}. Name each, or give them one limit with otherMaxError (a bare --max-error E).`,
  ];
}

/** Refuses candidates that are not numbers, and warns if the tolerance reaches no other level. */
function checkLevels({ examples, options: { tolerance } }: Run): string[] {
  if (!tolerance) return [];
  for (const example of examples) checkHasLevels(example, "cannot-calibrate");
  const hasNeighbours = (example: Example) =>
    answersOf(example)
      .sort((a, b) => Number(a) - Number(b))
      .some((level, i, levels) => i > 0 && isWithinTolerance(level, levels[i - 1]!, tolerance));
  if (examples.some(hasNeighbours)) return [];
  return [
    `No two levels are within ${tolerance} of each other, so the tolerance changes nothing. It is a distance between the candidates' numbers.`,
  ];
}
