// A certificate is a list of risks. Calibrating, evaluating, monitoring and the server's audit all
// count by this list.
import { quote } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { isWithinTolerance } from "@credalgraph/core/internal";
import { type Filter, filterOf } from "@credalgraph/core/kinds";

/** What the gate did with one question. Its items may depend on each other, so it counts once. */
export interface Outcome {
  /** The question was accepted with all its items. */
  whole: boolean;
  /** The accepted items, each with the candidate that is right, or null if none is. */
  items: readonly { answer: string; truth: string | null }[];
}

/** What counts once: the outcomes of a group of questions, or that of one which stands alone. */
export type Trial = readonly Outcome[];

/** A limit on the share of counted trials that are wrong. */
export interface Risk {
  maxError: number;
  /** The one answer that it is about. Null stands for all that have no limit of their own. */
  answer?: string | null;
  /** Other answers that are accepted at the threshold of that one. */
  alongWith?: string[];
  /** What it counts, for messages: "accepted answers". */
  counted: string;
  covers(answer: string): boolean;
  counts(outcome: Outcome): boolean;
  isWrong(outcome: Outcome): boolean;
}

/** Undefined if the risk counts none of its outcomes. */
export function isWrongUnder(risk: Risk, trial: Trial): boolean | undefined {
  const counted = trial.filter(risk.counts);
  return counted.length > 0 ? counted.some(risk.isWrong) : undefined;
}

export function risksOf(terms: Omit<CertificateTerms, "confidence">): Risk[] {
  const { maxError, byAnswer, otherAnswers, tolerance, schemaId } = terms;
  const groups = terms.groupBy === undefined ? "" : "groups with ";
  const riskOn = (covers: Risk["covers"], maxError: number, answers: string): Risk => ({
    maxError,
    counted: `${groups}${schemaId ? "documents with " : ""}accepted ${answers}`,
    covers,
    counts: ({ items }) => items.some(({ answer }) => covers(answer)),
    isWrong: ({ items }) =>
      items.some(
        ({ answer, truth }) => covers(answer) && !isWithinTolerance(answer, truth, tolerance),
      ),
  });
  const filter = filterOf(schemaId);

  if (byAnswer) {
    const named = Object.entries(byAnswer).map(([answer, maxError]): Risk => {
      if (answer !== filter?.passes)
        return {
          ...riskOn((each) => each === answer, maxError, `${quote(answer)} answers`),
          answer,
        };
      const riders = [filter.neutral, ...(otherAnswers === undefined ? [filter.fails] : [])];
      const alongWith = riders.filter((each) => !Object.hasOwn(byAnswer, each));
      const covers = (each: string) => each === answer || alongWith.includes(each);
      return { ...risksOfKeeping(filter, { maxError, covers }, groups)[0]!, answer, alongWith };
    });
    if (otherAnswers === undefined) return named;
    const isOther = (answer: string) => !named.some(({ covers }) => covers(answer));
    const others = riskOn(isOther, otherAnswers, "answers with no limit of their own");
    return [...named, { ...others, answer: null }];
  }
  const overall = riskOn(() => true, maxError, "answers");
  if (filter) return risksOfKeeping(filter, overall, groups);
  if (!schemaId) return [overall];
  // Easy items dilute the first rate, and callers act on single items or on the whole.
  const counted = `${groups}documents accepted whole`;
  return [overall, { ...overall, counts: ({ whole }) => whole, counted }];
}

/**
 * Dropping an item does no harm, and keeping one does only if it fails. A neutral item makes a trial
 * count only by being such an error, or a greeting on every answer would dilute the rate.
 */
function risksOfKeeping(filter: Filter, limit: Pick<Risk, "maxError" | "covers">, unit: string) {
  const { maxError, covers } = limit;
  const isKept = (answer: string | null) => answer === filter.passes || answer === filter.neutral;
  const isWrong = ({ items }: Outcome) =>
    items.some(({ answer, truth }) => covers(answer) && isKept(answer) && !isKept(truth));
  const passes = ({ items }: Outcome) => items.some(({ answer }) => answer === filter.passes);
  const keepsAny = (outcome: Outcome) => passes(outcome) || isWrong(outcome);
  const keepsAll = (outcome: Outcome) =>
    outcome.whole && passes(outcome) && outcome.items.every(({ answer }) => isKept(answer));
  const shared = { maxError, covers, isWrong };
  return [
    { ...shared, counts: keepsAny, counted: `${unit}answers with a kept claim` },
    { ...shared, counts: keepsAll, counted: `${unit}answers that were supported whole` },
  ];
}

export function answerName(answer: string | null): string {
  return answer === null ? "any other answer" : quote(answer);
}
