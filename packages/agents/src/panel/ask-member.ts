import type { ErrorCode, Report } from "@credalgraph/core";
import { hasParts, type Statement, samplesIn } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { withNoneOfThese } from "../ballot/candidates.ts";
import { needsShortlist, withOnly } from "../ballot/shortlist.ts";
import { Failure, OutageFailure } from "../calls/failure.ts";
import { MemberCall } from "../calls/member-call.ts";
import { ASKERS } from "../kinds/table.ts";
import { getsPrompt, type Member } from "../members/member.ts";
import { inBallotOrder } from "../members/report-request.ts";
import { METHODS } from "../methods/index.ts";
import type { Method } from "../methods/method.ts";
import { type ResolvedPanel, slotsFor } from "./resolve-panel.ts";
import { sampleSolvers, withFrequencies } from "./sample-solvers.ts";

/** One member's report on a ballot. Whatever goes wrong is a report too, and so is an abort. */
export async function askMember(
  panel: ResolvedPanel,
  ballot: Ballot,
  member: Member,
  config: RunnableConfig,
): Promise<Report> {
  const { method, firstOrder, rationale, shortlist } = panel.settings;
  const { id } = member;
  const asProposer = ballot.proposers.find((report) => report.id === id);
  // A solver that was sampled for the list has said all that it will.
  if (asProposer && (asProposer.status === "failed" || samplesIn(asProposer))) return asProposer;
  const call = new MemberCall(member, panel.retry, config, asProposer);
  const hasNothingToRate = ballot.candidates.length === 0 && !hasParts(ballot);
  const isCut = shortlist && getsPrompt(member) && needsShortlist(ballot, shortlist.size);
  if (hasNothingToRate || (isCut && !ballot.shortlist) || config.signal?.aborted) {
    return { id, status: "skipped", reason: "not-needed", ...call.effort() };
  }

  const layOut = (shown: Ballot) => slotsFor(panel, member, shown);

  async function rate(shown: Ballot): Promise<Statement> {
    if (member.sampling) return solve(shown);
    const slots = layOut(shown);
    const ask = async (method: Method, rationale: boolean) =>
      inBallotOrder(await member.report(call, { ballot: shown, slots, method, rationale }), slots);
    const statement = await ask(METHODS[method], rationale);
    return { ...statement, ...(firstOrder && (await ask(METHODS.distribution, false))) };
  }

  async function solve(shown: Ballot): Promise<Statement> {
    const choices = shown.noneOfThese ? shown : { ...shown, ...withNoneOfThese(shown) };
    const [drawn] = await sampleSolvers(panel, [member], shown, choices, config);
    const report = withFrequencies(drawn!, choices);
    call.include(report);
    config.signal?.throwIfAborted();
    if (report.status === "failed") {
      const { code, message } = report.error;
      throw new (report.outage ? OutageFailure : Failure)(code as ErrorCode, message);
    }
    const { probabilities = [], samples, failedSamples, sampleError } = report;
    if (choices !== shown && probabilities.pop()! > 0) {
      const cause = "A run gave none of the candidates, and this question has no none-of-these";
      throw new Failure("no-answer", `${cause}. Give solver an \`answer\` that always picks one.`);
    }
    return { probabilities, samples, ...(sampleError && { failedSamples, sampleError }) };
  }

  try {
    const shown = isCut ? withOnly(ballot, ballot.shortlist!) : ballot;
    const said = await ASKERS[ballot.kind].ask(shown, { member, call, layOut, rationale, rate });
    return { id, status: "ok", ...(isCut ? widened(said, ballot) : said), ...call.effort() };
  } catch (error) {
    if (!config.signal?.aborted) return call.failed(error);
    return { id, status: "skipped", reason: "cancelled", ...call.effort() };
  }
}

/** A statement about a shortlist, as one about every candidate. Those left off get 0. */
function widened(statement: Statement, { candidates, shortlist: shown }: Ballot): Statement {
  const stated = new Map(shown!.map((name, i) => [name, statement.probabilities![i]!]));
  return { ...statement, probabilities: candidates.map((name) => stated.get(name) ?? 0), shown };
}
