// A solver's run that failed might have said anything. It counts for none-of-these, on which two
// solvers would seem to agree, so an acceptance must also hold whatever those runs had said.
import type { Threshold } from "../gate/threshold.ts";
import { isUsable, type Report, type UsableReport } from "../reports/report.ts";
import { frequencies } from "../reports/samples.ts";
import type { AggregateOptions, Poll } from "./poll.ts";
import type { Verdict } from "./verdict.ts";

/** Each case costs a ruling. With more, the acceptance is not shown to hold, and so does not. */
const MOST_CASES = 2000;

/** The verdict of `decide`, unless it accepts for want of failed runs. Their solvers then fail. */
export function despiteFailedRuns(
  poll: Poll,
  { quorum, profile, costs }: AggregateOptions,
  decide: (poll: Poll) => Verdict,
): Verdict {
  const verdict = decide(poll);
  // A lowered quorum allows for failures, and a reference is only promised to agree with itself.
  const isExempt = profile
    ? profile.cascade?.reference
    : (quorum ?? Infinity) < poll.members.length;
  if (verdict.status !== "accept" || isExempt) return verdict;
  const solvers = poll.members
    .filter(isUsable)
    .filter(({ id }) => profile?.members.includes(id) ?? true)
    .filter(hasFailedRuns);
  if (solvers.length === 0) return verdict;

  // The plain gate is hardest to pass when all of a solver's failed runs say the same.
  const canSplit = Boolean(profile || costs);
  let cases = 0;
  let weakest = chanceOf(verdict);
  const holds = (members: readonly Report[], [solver, ...others]: UsableReport[]): boolean => {
    if (!solver) {
      const other = decide({ ...poll, members });
      if (++cases > MOST_CASES || other.answer !== verdict.answer) return false;
      if (chanceOf(other).lower < weakest.lower) weakest = chanceOf(other);
      return true;
    }
    const given = solver.samples!.filter((_, i) => !solver.failedSamples!.includes(i));
    for (const said of answersOf(solver.failedSamples!.length, poll.candidates, canSplit)) {
      const report = { ...solver, probabilities: frequencies(poll, [...given, ...said]) };
      if (!holds(members.with(members.indexOf(solver), report), others)) return false;
    }
    return true;
  };
  if (holds(poll.members, solvers)) {
    // The weakest case is what had to pass, so a threshold must be certified on that.
    if (profile && !costs) verdict.threshold = weakest;
    return verdict;
  }
  const members = poll.members.map((each) =>
    isUsable(each) && solvers.includes(each) ? asFailed(each) : each,
  );
  return decide({ ...poll, members });
}

export function hasFailedRuns(report: Report): boolean {
  return isUsable(report) && Boolean(report.samples && report.failedSamples?.length);
}

function chanceOf({ threshold, bounds, answer, gate }: Verdict): Threshold {
  const { candidate, ...bound } = bounds.find(({ candidate }) => candidate === answer)!;
  return threshold ?? { ...bound, minLower: gate.minLower };
}

/** Every way for some runs to answer, in no order. */
function* answersOf(
  runs: number,
  candidates: readonly string[],
  canSplit: boolean,
): Generator<string[]> {
  for (const [i, first] of candidates.entries()) {
    if (runs === 1 || !canSplit) yield Array(runs).fill(first);
    else for (const rest of answersOf(runs - 1, candidates.slice(i), true)) yield [first, ...rest];
  }
}

function asFailed(solver: UsableReport): Report {
  const { probabilities, samples, failedSamples, sampleError, ...effort } = solver;
  const { code = "member-error", message = "" } = sampleError ?? {};
  const cause = `${failedSamples!.length} of its ${samples!.length} runs failed, and might disagree.`;
  return { ...effort, status: "failed", error: { code, message: `${cause} ${message}` } };
}
