import { type Member, MemberCall, outageOf } from "@credalgraph/agents/internal";
import { tokensIn } from "@credalgraph/agents/offline";
import { CredalGraphError, type Usage } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";
import { money } from "@credalgraph/eval/internal";
import { Budget, chargeFor, estimateUsage } from "@credalgraph/runs/internal";
import PQueue from "p-queue";
import type { Request } from "../asking/requests.ts";
import type { StudyProgress } from "../options.ts";
import type { Outcome } from "./reply-cache.ts";
import type { ResolvedStudy } from "./resolve-study.ts";

/** Round figures for what `wording` leaves out of a prompt, and for a reply that does not think aloud. */
const TOKENS = { prompt: 100, reply: 40 };

const stopped = (reason: string) => new CredalGraphError("study-stopped", reason);

function tokensFor({ wording }: Request) {
  return { input: TOKENS.prompt + tokensIn(wording), output: TOKENS.reply };
}

export function estimateOf(member: Member, request: Request): Usage {
  return estimateUsage(member, 1, tokensFor(request));
}

/** Sends requests to the models, so many at a time, until a member is down or the budget ends. */
export function requestQueue({ retry, concurrency, maxCost, signal, onProgress }: ResolvedStudy) {
  const progress: StudyProgress = { requests: 0, failed: 0, usage: totalUsage([]) };
  const queue = new PQueue({ concurrency });
  const budget = new Budget(maxCost);
  let reasonToStop: string | undefined;

  async function callModel(member: Member, request: Request): Promise<Outcome> {
    signal?.throwIfAborted();
    if (reasonToStop) throw stopped(reasonToStop);
    const call = new MemberCall(member, retry, { signal });
    try {
      return { value: await request.send(member, call), usage: call.effort().usage };
    } catch (error) {
      signal?.throwIfAborted();
      return { error: call.failed(error).error, usage: call.effort().usage };
    }
  }

  function count(member: Member, { error, usage }: Outcome, cost: number): void {
    progress.requests++;
    if (error) progress.failed++;
    progress.usage = totalUsage([progress.usage, { ...usage, cost: member.price ? cost : null }]);
    onProgress?.(progress);
    // A study needs every one of its members.
    const [cause] = outageOf({ members: [member], settings: { quorum: 1 } })?.causes ?? [];
    if (!cause) return;
    reasonToStop ??= `The study stopped, since ${quote(member.id)} is down. ${cause.message}`;
  }

  async function sendWithinBudget(member: Member, request: Request): Promise<Outcome> {
    let outcome: Outcome | undefined;
    await budget.spend(estimateOf(member, request).cost ?? 0, async () => {
      outcome = await callModel(member, request);
      const cost = chargeFor(member, outcome.usage, () => tokensFor(request));
      count(member, outcome, cost);
      return { cost };
    });
    if (outcome) return outcome;
    throw stopped(`The study stopped at its limit on cost, ${money(maxCost!)}.`);
  }

  return {
    progress,
    send: (member: Member, request: Request) => queue.add(() => sendWithinBudget(member, request)),
  };
}
