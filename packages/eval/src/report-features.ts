import type { Verdict } from "@credalgraph/core";
import { exceeds, isUsable, largest, sum } from "@credalgraph/core/internal";

/** Profiles store counts of these levels. To change how one is measured, give it a new name. */
export const FEATURES = ["confidence", "agreement", "answer"] as const;
export type Feature = (typeof FEATURES)[number];

/** One thing about one member's report, as a small whole number. It needs no label. */
export interface Measurement {
  member: string;
  feature: Feature;
  level: number;
}

/** Levels to a factor of e in a member's doubt: enough to tell 0.95 from 0.96. */
const CONFIDENCE_STEPS = 8;
const LEAST_DOUBT = 1e-6;
const MOST_ANSWERS = 32;

/**
 * Measures the reports that a verdict rests on. Under a cascade those depend on the question, but
 * in the same way for every question, so that like is still compared with like.
 */
export function measureReports(verdict: Verdict, members: readonly string[]): Measurement[] {
  const reports = verdict.members.filter(({ id }) => members.includes(id));
  const votes = reports.filter(isUsable).flatMap(({ id, probabilities }) => {
    return probabilities ? [{ member: id, ...voteOf(probabilities, verdict.candidates) }] : [];
  });
  // One member's outage must not pass for a change in whom the others agree with.
  const hasFailure = reports.some(({ status }) => status === "failed");
  const names = verdict.candidates.toSorted();
  return votes.flatMap(({ member, answer, doubt }) => {
    const others = votes.filter((vote) => vote.member !== member).map((vote) => vote.answer);
    const consensus = hasFailure ? undefined : majorityOf(others);
    const confidence = Math.round(-Math.log(Math.max(doubt, LEAST_DOUBT)) * CONFIDENCE_STEPS);
    const measured: Measurement[] = [
      { member, feature: "confidence", level: confidence },
      { member, feature: "answer", level: names.indexOf(answer) % MOST_ANSWERS },
    ];
    if (consensus === undefined) return measured;
    return [...measured, { member, feature: "agreement", level: Number(answer === consensus) }];
  });
}

/** One member seldom changes a majority, so the others' agreement with it stays as it was. */
function majorityOf(answers: readonly string[]): string | undefined {
  return answers.find(
    (answer) => 2 * answers.filter((each) => each === answer).length > answers.length,
  );
}

/** A tie goes to the first by name, so that the order of the candidates does not matter. */
function voteOf(probabilities: readonly number[], candidates: readonly string[]) {
  const top = largest(probabilities);
  const [answer] = candidates.filter((_, i) => !exceeds(top, probabilities[i]!)).sort();
  return { answer: answer!, doubt: 1 - top / sum(probabilities) };
}
