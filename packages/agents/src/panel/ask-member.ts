import type { Report } from "@credalgraph/core";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { layOut } from "../ballot/layout.ts";
import { statementOn } from "../ballot/showings.ts";
import { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import { inBallotOrder } from "../members/report-request.ts";
import { METHODS } from "../methods/index.ts";
import type { Method } from "../methods/method.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/** One member's report on a ballot. Whatever goes wrong is a report too, and so is an abort. */
export async function askMember(
  { settings, retry, members }: ResolvedPanel,
  ballot: Ballot,
  member: Member,
  config: RunnableConfig,
): Promise<Report> {
  const { id } = member;
  const asProposer = ballot.proposers.find((report) => report.id === id);
  if (asProposer?.status === "failed") return asProposer;
  const call = new MemberCall(member, retry, config, asProposer);
  if (ballot.candidates.length === 0 || config.signal?.aborted) {
    return { id, status: "skipped", reason: "not-needed", ...call.effort() };
  }

  // By id, so that the order in which members are listed changes nothing.
  const seat = members.filter((other) => other.seesOrder && other.id < id).length;
  const seed = settings.shuffle && member.seesOrder ? settings.seed : null;
  const askOn = async (shown: Ballot) => {
    const slots = layOut(shown, seat, seed);
    const ask = async (method: Method, rationale: boolean) =>
      inBallotOrder(await member.report(call, { ballot: shown, slots, method, rationale }), slots);
    const statement = await ask(METHODS[settings.method], settings.rationale);
    return { ...statement, ...(settings.firstOrder && (await ask(METHODS.distribution, false))) };
  };
  try {
    return { id, status: "ok", ...(await statementOn(ballot, askOn)), ...call.effort() };
  } catch (error) {
    if (!config.signal?.aborted) return call.failed(error);
    return { id, status: "skipped", reason: "cancelled", ...call.effort() };
  }
}
