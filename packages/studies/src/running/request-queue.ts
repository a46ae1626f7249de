import { type Member, MemberCall, type RetryPolicy } from "@credalgraph/agents/internal";
import { CredalGraphError } from "@credalgraph/core";
import { quote, totalUsage } from "@credalgraph/core/internal";
import { money } from "@credalgraph/eval/internal";
import { Budget } from "@credalgraph/runs/internal";
import PQueue from "p-queue";
import type { Request } from "../asking/request.ts";
import type { StudyOptions, StudyProgress } from "../options.ts";
import { estimateOf } from "./dry-run.ts";
import { isFinal, type Outcome } from "./reply-cache.ts";

/** So many failures in a row mean a bad key or a dead server, and the rest would fail too. */
const FAILURES_TO_STOP = 20;

type Limits = Pick<StudyOptions, "maxCost" | "signal" | "onProgress"> & { concurrency: number };

/** Sends requests to the models, so many at a time, until a member keeps failing or the budget ends. */
export class RequestQueue {
  readonly isReal = true;
  readonly progress: StudyProgress = { requests: 0, failed: 0, usage: totalUsage([]) };
  readonly #retry: RetryPolicy;
  readonly #limits: Limits;
  readonly #queue: PQueue;
  readonly #budget: Budget;
  readonly #failuresInARow = new Map<string, number>();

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
        this.#count(member, outcome);
        return outcome.usage.cost ?? 0;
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

  #count({ id }: Member, outcome: Outcome): void {
    const { progress } = this;
    const { onProgress } = this.#limits;
    progress.requests++;
    if (outcome.error) progress.failed++;
    progress.usage = totalUsage([progress.usage, outcome.usage]);
    onProgress?.(progress);

    const failures = isFinal(outcome) ? 0 : (this.#failuresInARow.get(id) ?? 0) + 1;
    this.#failuresInARow.set(id, failures);
    if (failures >= FAILURES_TO_STOP) {
      this.#reasonToStop ??= `The study stopped, since ${quote(id)} failed ${failures} times in a row. ${outcome.error!.message}`;
    }
  }
}

function stopped(reason: string): CredalGraphError {
  return new CredalGraphError("study-stopped", reason);
}
