import { type Member, MemberCall, outageOf, type RetryPolicy } from "@credalgraph/agents/internal";
import { CredalGraphError } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";
import { money } from "@credalgraph/eval/internal";
import { Budget, chargeFor } from "@credalgraph/runs/internal";
import PQueue from "p-queue";
import type { Request } from "../asking/request.ts";
import type { StudyOptions, StudyProgress } from "../options.ts";
import { estimateOf, tokensFor } from "./dry-run.ts";
import type { Outcome } from "./reply-cache.ts";

type Limits = Pick<StudyOptions, "maxCost" | "signal" | "onProgress"> & { concurrency: number };

/** Sends requests to the models, so many at a time, until a member is down or the budget ends. */
export class RequestQueue {
  readonly isReal = true;
  readonly progress: StudyProgress = { requests: 0, failed: 0, usage: totalUsage([]) };
  readonly #retry: RetryPolicy;
  readonly #limits: Limits;
  readonly #queue: PQueue;
  readonly #budget: Budget;
  #reasonToStop: string | undefined;

  constructor(retry: RetryPolicy, limits: Limits) {
    this.#retry = retry;
    this.#limits = limits;
    this.#queue = new PQueue({ concurrency: limits.concurrency });
    this.#budget = new Budget(limits.maxCost);
  }

  send(member: Member, request: Request<unknown>): Promise<Outcome> {
    return this.#queue.add(async () => {
      let outcome: Outcome | undefined;
      await this.#budget.spend(estimateOf(member, request).cost ?? 0, async () => {
        this.#limits.signal?.throwIfAborted();
        if (this.#reasonToStop) throw stopped(this.#reasonToStop);
        outcome = await this.#call(member, request);
        const cost = chargeFor(member, outcome.usage, () => tokensFor(request));
        this.#count(outcome, member.price ? cost : null);
        this.#stopIfDown(member);
        return cost;
      });
      if (outcome) return outcome;
      throw stopped(`The study stopped at its limit on cost, ${money(this.#limits.maxCost!)}.`);
    });
  }

  async #call(member: Member, request: Request<unknown>): Promise<Outcome> {
    const { signal } = this.#limits;
    const call = new MemberCall(member, this.#retry, { signal });
    try {
      const value = await request.send(member, call);
      return { value, usage: call.effort().usage };
    } catch (error) {
      signal?.throwIfAborted();
      return { error: call.failed(error).error, usage: call.effort().usage };
    }
  }

  #count({ error, usage }: Outcome, cost: number | null): void {
    const { progress } = this;
    progress.requests++;
    if (error) progress.failed++;
    progress.usage = totalUsage([progress.usage, { ...usage, cost }]);
    const { onProgress } = this.#limits;
    onProgress?.(progress);
  }

  /** A study needs every one of its members. */
  #stopIfDown(member: Member): void {
    const [cause] = outageOf({ members: [member], settings: { quorum: 1 } })?.causes ?? [];
    if (!cause) return;
    this.#reasonToStop ??= `The study stopped, since ${quote(member.id)} is down. ${cause.message}`;
  }
}

function stopped(reason: string): CredalGraphError {
  return new CredalGraphError("study-stopped", reason);
}
