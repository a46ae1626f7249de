import type { ErrorCode } from "@credalgraph/core";
import type { Statement } from "@credalgraph/core/internal";
import { noneOfTheseBeside } from "@credalgraph/core/internal";
import type { Ballot } from "../ballot/ballot.ts";
import { Failure, OutageFailure } from "../calls/failure.ts";
import type { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import { comparerFor } from "./compare-answers.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { reportOf, sampleSolvers } from "./sample-solvers.ts";
import type { Step } from "./step.ts";

interface Asking {
  /** What its runs spend is added to it. */
  call: MemberCall;
  step: Step;
  signal: AbortSignal | undefined;
}

/** One solver's statement on candidates that are already frozen. */
export async function askSolver(
  panel: ResolvedPanel,
  ballot: Ballot,
  member: Member,
  { call, step, signal }: Asking,
): Promise<Statement> {
  const choices = ballot.noneOfThese ? ballot : withNoneOfThese(ballot);
  const on = { panel, topic: ballot, choices, comparer: comparerFor(panel, signal), step, signal };
  const [drawn] = await sampleSolvers([member], on);
  const report = reportOf(drawn!, choices);
  call.include(report);
  signal?.throwIfAborted();
  if (report.status === "failed") {
    throw new (report.outage ? OutageFailure : Failure)(
      report.error.code as ErrorCode,
      report.error.message,
    );
  }
  const { probabilities = [], samples, failedSamples, sampleError } = report;
  if (choices !== ballot && probabilities.pop()! > 0) {
    const cause = "A run gave none of the candidates, and this question has no none-of-these";
    throw new Failure("no-answer", `${cause}. Give solver an \`answer\` that always picks one.`);
  }
  return { probabilities, samples, ...(sampleError && { failedSamples, sampleError }) };
}

function withNoneOfThese(ballot: Ballot): Ballot {
  const noneOfThese = noneOfTheseBeside(ballot.candidates);
  const candidates = [...ballot.candidates, noneOfThese];
  return { ...ballot, candidates, descriptions: [...ballot.descriptions, ""], noneOfThese };
}
