// How solvers' runs become candidates and reports, in a live panel and in a log alike.

import type { Poll } from "@credalgraph/core";
import { groupBy } from "@credalgraph/core/helpers";
import {
  type FailedReport,
  frequencies,
  type Sample,
  type UsableReport,
} from "@credalgraph/core/internal";
import type { IsSame } from "./comparer.ts";
import { frameOf, groupAnswers } from "./merge-answers.ts";

type Offered = Pick<Poll, "noneOfThese"> & { candidates: string[] };

export type Sampled = UsableReport | FailedReport;

/** The answers among a solver's runs, commonest first, as it would propose them. */
export function byFrequency(samples: readonly Sample[]): string[] {
  const groups = [...groupBy(samples, (answer) => answer).values()];
  return groups.sort((a, b) => b.length - a.length).flatMap(([answer]) => answer ?? []);
}

/** Gives each run the candidate that it counts for. If none are `offered`, the answers become them. */
export function tally(solvers: Sample[][], offered: Offered | null, sameAnswer: IsSame) {
  if (!offered) {
    const groups = groupAnswers(solvers.map(byFrequency), sameAnswer);
    return { ...frameOf(groups), samples: solvers.map((runs) => asFirstOfGroup(runs, groups)) };
  }
  const { candidates, noneOfThese } = offered;
  const answers = byFrequency(solvers.flat());
  const candidateOf = new Map(
    answers.map((each) => [each, matchCandidate(each, offered, sameAnswer)]),
  );
  const samples = solvers.map((runs) => runs.map((run) => run && (candidateOf.get(run) ?? run)));
  return { candidates, noneOfThese, samples };
}

export function asFirstOfGroup(samples: readonly Sample[], groups: readonly string[][]): Sample[] {
  return samples.map((run) => run && (groups.find((group) => group.includes(run))?.[0] ?? run));
}

/** An answer that could mean either of two candidates counts for neither. */
function matchCandidate(answer: string, { candidates, noneOfThese }: Offered, sameAnswer: IsSame) {
  if (candidates.includes(answer)) return answer;
  const listed = candidates.filter((candidate) => candidate !== noneOfThese);
  const alike = listed.filter((candidate) => candidate.toLowerCase() === answer.toLowerCase());
  const found = alike.length > 0 ? alike : listed.filter((each) => sameAnswer(each, answer));
  return found.length === 1 ? found[0] : undefined;
}

/** A solver's report, from runs that are already tallied. */
export function reportOnSamples(id: string, offered: Offered, samples: Sample[]): Sampled {
  if (offered.candidates.length > 0) {
    return { id, status: "ok", probabilities: frequencies(offered, samples), samples };
  }
  const message = 'No run gave an answer. End on "Final answer: …", or give solver an `answer`.';
  return { id, status: "failed", error: { code: "no-answer", message } };
}
