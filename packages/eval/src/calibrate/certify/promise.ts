import { exactPercent } from "../../format.ts";
import { answerName } from "./answer-results.ts";
import { answerLimits } from "./by-answer.ts";
import type { Target } from "./certify.ts";

/** What follows "at most" in a certificate that gives each answer its own limit. */
export function limitsByAnswer(target: Target): string {
  const each = answerLimits(target).map(
    ([answer, limit], i) =>
      `${exactPercent(limit)}${i === 0 ? " error" : ""} for ${answerName(answer)}`,
  );
  return new Intl.ListFormat("en-GB").format(each);
}
