import type { Verdict } from "@credalgraph/core";
import { InputError, quote, sum } from "@credalgraph/core/helpers";
import type { Answer, Question } from "@langchain/core/decisions";
import { wordsFrom } from "./state.ts";

// Each type of decision question as a ballot, and a distribution over that ballot as its answer.

export interface Form {
  /** Each candidate with its description, in the order of `probabilities`. */
  options: [candidate: string, description: string][];
  /** The candidate that a value of `onDoubt` stands for. */
  candidateFor(value: boolean | string | number): string;
  answer(leader: string, probabilities: number[], confidence: number): Answer;
}

export function formOf(id: string, question: Question): Form {
  switch (question.type) {
    case "noul":
      return {
        options: [
          ["yes", wordsFrom(question.criteria?.true)],
          ["no", wordsFrom(question.criteria?.false)],
        ],
        candidateFor: (value) => (value ? "yes" : "no"),
        answer: (_, [yes]) => ({ type: "noul", noul: yes! }),
      };
    case "choice": {
      const labels = Object.keys(question.criteria);
      return {
        options: labels.map((label) => [label, wordsFrom(question.criteria[label])]),
        candidateFor: String,
        answer: (choice, probabilities, confidence) => ({
          type: "choice",
          choice,
          probabilities: Object.fromEntries(labels.map((label, i) => [label, probabilities[i]!])),
          confidence,
        }),
      };
    }
    case "score": {
      const candidateFor = (level: unknown) => `level ${level}`;
      return {
        options: question.criteria.map((meaning, i) => [candidateFor(i), wordsFrom(meaning)]),
        candidateFor,
        answer: (_, probabilities, confidence) => ({
          type: "score",
          score: sum(probabilities.map((probability, level) => probability * level)),
          legend: Object.fromEntries(question.criteria.entries()),
          probabilities: Object.fromEntries(probabilities.entries()),
          confidence,
        }),
      };
    }
    default:
      throw new InputError(
        "invalid-question",
        `A panel cannot answer ${quote(id)}, a ${question.type} question. Ask a choice, noul or score.`,
      );
  }
}

/**
 * One distribution for a verdict of any method or profile: each candidate lies the same fraction
 * of the way from its lower bound to its upper. With two, that is the midpoint. None-of-these is
 * then ruled out, since the caller has no label for it.
 */
export function centralDistribution({ bounds, noneOfThese }: Verdict, order: string[]): number[] {
  const unassigned = 1 - sum(bounds.map(({ lower }) => lower));
  const width = sum(bounds.map(({ lower, upper }) => upper - lower));
  const fraction = width > 0 ? Math.min(1, Math.max(0, unassigned / width)) : 0;
  const shares = new Map(
    bounds
      .filter(({ candidate }) => candidate !== noneOfThese)
      .map(({ candidate, lower, upper }) => [candidate, lower + fraction * (upper - lower)]),
  );
  const total = sum([...shares.values()]);
  return order.map((candidate) => shares.get(candidate)! / total);
}
