import { largest } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { answerName } from "../../risks/risk.ts";
import type { TestedLimit } from "./certify-profile.ts";
import { type Evidence, type Shortfall, shortfall } from "./shortfall.ts";

/** How one answer's promise fared. Checking `heldOut` narrows `shortfall`. */
export type AnswerResult = {
  /** Null stands for all the answers that were not named, taken together. */
  answer: string | null;
  maxError: number;
} & (
  | { minLower: number; heldOut: { accepted: number; errors: number }; shortfall: null }
  | { minLower: null; heldOut: null; shortfall: Shortfall }
);

/** `why` serves where no limit was certified, and the warnings in `uncertified` where some were. */
export function explainLimits(
  limits: readonly TestedLimit[],
  trials: Omit<Evidence, "heldOut">,
  { byAnswer, reference }: CertificateTerms,
) {
  const answers = limits.map((limit): AnswerResult => {
    const { answer = null, maxError, tally, heldOut } = limit;
    if (!tally) {
      const why = shortfall({ ...trials, heldOut }, limit);
      return { answer, maxError, minLower: null, heldOut: null, shortfall: why };
    }
    const { minLower, accepted, errors } = tally;
    return { answer, maxError, minLower, heldOut: { accepted, errors }, shortfall: null };
  });
  if (!byAnswer) return { why: answers[0]!.shortfall, uncertified: [] };

  const failed = answers.filter((each) => each.shortfall !== null);
  // Enough labels for every limit that more labels could help.
  const needs = failed.flatMap((each) => each.shortfall.labelsNeeded ?? []);
  const labelsNeeded = needs.length > 0 ? largest(needs) : null;
  const message = failed.map((each) => each.shortfall.message).join("\n");
  const outcome =
    reference === undefined ? "the gate never accepts it" : "only the reference gives it";
  const uncertified = failed.map(
    ({ answer }) => `The limit on ${answerName(answer)} could not be certified, so ${outcome}.`,
  );
  return { why: { labelsNeeded, message }, uncertified, answers };
}
