import type { Outcome } from "../../gate/ruling.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ClaimAnswer, Verdict } from "../../verdict/verdict.ts";
import type { Filter } from "../kind.ts";
import { gravestOutcome, groundsOfWhole } from "../whole.ts";
import { claimsIn, keepClaims } from "./passage.ts";

export const FILTER: Filter = {
  scope: "claims",
  passes: "supported",
  fails: "unsupported",
  neutral: "no claim",
};

export function assembleClaims(poll: Poll, items: Item<Verdict>[]): Verdict {
  const passage = poll.passage!;
  const verdicts = items.map((item) => item.poll);
  const outcome = outcomeOf(verdicts);
  const isKept = ({ status, answer }: Verdict) => status === "accept" && answer !== FILTER.fails;
  return {
    ...outcome,
    claims: claimsIn(passage).map((claim, i) => ({
      ...claim,
      verdict: verdicts[i] as Verdict<ClaimAnswer>,
    })),
    kept: keepClaims(passage, (i) => isKept(verdicts[i]!)),
    unsure: items.filter((item) => item.poll.status !== "accept").map(({ name }) => name),
    ...groundsOfWhole(poll, verdicts, outcome),
    passage,
  };
}

/** One unsupported claim settles the whole, however unsure the panel is of the others. */
function outcomeOf(verdicts: readonly Verdict[]): Outcome {
  const has = (answer: string) => verdicts.some((verdict) => verdict.answer === answer);
  const unsure = verdicts.filter(({ status }) => status !== "accept");
  if (unsure.length > 0 && !has(FILTER.fails)) return gravestOutcome(unsure);
  const answer = [FILTER.fails, FILTER.passes].find(has) ?? FILTER.neutral;
  return { status: "accept", reason: "confident", answer };
}
