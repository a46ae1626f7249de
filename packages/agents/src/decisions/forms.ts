import type { Verdict } from "@credalgraph/core";
import { clamp, invalidQuestion, quote, sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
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
      throw invalidQuestion(
        `A panel cannot answer ${quote(id)}, a ${question.type} question. Ask a choice, noul or score.`,
      );
  }
}

/** Null if the panel accepted nothing, and there is no safe candidate to fall back on. */
export function answerFrom(verdict: Verdict, form: Form, fallback?: string): Answer | null {
  const candidates = form.options.map(([candidate]) => candidate);
  if (verdict.status === "accept") {
    const { lower } = verdict.bounds.find(({ candidate }) => candidate === verdict.answer)!;
    return form.answer(verdict.answer, centralDistribution(verdict, candidates), lower);
  }
  if (fallback === undefined) return null;
  // All the mass, so that a caller's threshold takes the safe side wherever it is set.
  const certainty = candidates.map((candidate) => (candidate === fallback ? 1 : 0));
  return form.answer(fallback, certainty, 0);
}

/**
 * One distribution for a verdict of any method or profile: each candidate lies the same fraction
 * of the way from its lower bound to its upper. With two, that is the midpoint. None-of-these is
 * then ruled out, since the caller has no label for it.
 */
function centralDistribution({ bounds }: Verdict, order: string[]): number[] {
  const unassigned = 1 - sum(bounds.map(({ lower }) => lower));
  const width = sum(bounds.map(({ lower, upper }) => upper - lower));
  const fraction = width > 0 ? clamp(unassigned / width, 0, 1) : 0;
  const shares = order.map((name) => {
    const { lower, upper } = bounds.find(({ candidate }) => candidate === name)!;
    return lower + fraction * (upper - lower);
  });
  return normalise(shares);
}
