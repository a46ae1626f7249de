import type { Report } from "@credalgraph/core";
import { hasParts, samplesIn } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { layOut } from "../ballot/layout.ts";
import { needsShortlist, widened, withOnly } from "../ballot/shortlist.ts";
import { MemberCall } from "../calls/member-call.ts";
import { ASKERS } from "../kinds/table.ts";
import { getsPrompt, type Member } from "../members/member.ts";
import { inBallotOrder } from "../members/report-request.ts";
import { METHODS } from "../methods/index.ts";
import type { Method } from "../methods/method.ts";
import { askSolver } from "./ask-solver.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { seatOf } from "./seating.ts";
import { directly, type Step } from "./step.ts";

/** One member's report on a ballot. Whatever goes wrong is a report too, and so is an abort. */
export async function askMember(
  panel: ResolvedPanel,
  ballot: Ballot,
  member: Member,
  config: RunnableConfig,
  step: Step = directly(config),
): Promise<Report> {
  const { settings, retry } = panel;
  const { id } = member;
  const asProposer = ballot.proposers.find((report) => report.id === id);
  // A solver that was sampled for the list has said all that it will.
  if (asProposer && (asProposer.status === "failed" || samplesIn(asProposer))) return asProposer;
  const call = new MemberCall(member, retry, config, asProposer);
  const hasNothingToRate = ballot.candidates.length === 0 && !hasParts(ballot);
  const { shortlist } = settings;
  const isCut = shortlist && getsPrompt(member) && needsShortlist(ballot, shortlist.size);
  if (hasNothingToRate || (isCut && !ballot.shortlist) || config.signal?.aborted) {
    return { id, status: "skipped", reason: "not-needed", ...call.effort() };
  }

  const { seat, seed } = seatOf(panel, member);
  const rate = async (shown: Ballot) => {
    if (member.sampling)
      return askSolver(panel, shown, member, { call, step, signal: config.signal });
    const slots = layOut(shown, seat, seed);
    const ask = async (method: Method, rationale: boolean) =>
      inBallotOrder(await member.report(call, { ballot: shown, slots, method, rationale }), slots);
    const statement = await ask(METHODS[settings.method], settings.rationale);
    return { ...statement, ...(settings.firstOrder && (await ask(METHODS.distribution, false))) };
  };
  try {
    const turn = { member, call, seat, seed, rationale: settings.rationale, rate };
    const ask = (shown: Ballot) => ASKERS[ballot.kind].ask(shown, turn);
    const statement = isCut
      ? widened(await ask(withOnly(ballot, ballot.shortlist!)), ballot.shortlist!, ballot)
      : await ask(ballot);
    return { id, status: "ok", ...statement, ...call.effort() };
  } catch (error) {
    if (!config.signal?.aborted) return call.failed(error);
    return { id, status: "skipped", reason: "cancelled", ...call.effort() };
  }
}
