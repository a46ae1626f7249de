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

export function resultOf(tested: TestedLimit, evidence: Omit<Evidence, "heldOut">): AnswerResult {
  const { answer = null, maxError, tally, heldOut } = tested;
  if (!tally) {
    const why = shortfall({ ...evidence, heldOut, answerName: answerName(answer) }, tested);
    return { answer, maxError, minLower: null, heldOut: null, shortfall: why };
  }
  const { minLower, accepted, errors } = tally;
  return { answer, maxError, minLower, heldOut: { accepted, errors }, shortfall: null };
}

/** Where no answer was certified. It asks for enough labels for all that more labels could help. */
export function jointShortfall(results: readonly AnswerResult[]): Shortfall {
  const each = results.flatMap((result) => result.shortfall ?? []);
  const needs = each.flatMap(({ labelsNeeded }) => labelsNeeded ?? []);
  return {
    labelsNeeded: needs.length > 0 ? largest(needs) : null,
    message: each.map(({ message }) => message).join("\n"),
  };
}

export function neverAccepted(
  results: readonly AnswerResult[],
  { reference }: CertificateTerms,
): string[] {
  return results
    .filter((result) => result.shortfall)
    .map(
      ({ answer }) =>
        `The limit on ${answerName(answer)} could not be certified, so ${reference === undefined ? "the gate never accepts it" : "only the reference gives it"}.`,
    );
}
