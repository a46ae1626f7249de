import { setTimeout as sleep } from "node:timers/promises";
import type { Report, Usage } from "@credalgraph/core";
import type { Price } from "@credalgraph/core/internal";
import { type FailedReport, priced, totalUsage } from "@credalgraph/core/internal";
import type { UsageMetadata } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type PQueue from "p-queue";
import { unlessAborted, withController } from "./abort.ts";
import { classify } from "./classify.ts";
import { Failure } from "./failure.ts";
import { redact } from "./redact.ts";

export interface RetryPolicy {
  /** For all of a member's attempts and waits together, but not its time in our queue. */
  timeoutMs: number;
  /** For each request, whether it failed on the wire or its reply was incoherent. */
  maxAttempts: number;
}

/** What a call needs to know of its member. */
export interface Callee {
  id: string;
  price: Price | undefined;
  /** Its limits on rate and concurrency, shared by all questions. */
  queue: PQueue | undefined;
  /** What must never appear in a report. */
  secrets: string[];
}

export type CallConfig = RunnableConfig & { signal: AbortSignal };

const FIRST_BACKOFF_MS = 400;
const LONGEST_BACKOFF_MS = 8000;

/** One member's work on one question. This is the only retry layer, and it counts usage. */
export class MemberCall {
  readonly member: Callee;
  readonly #retry: RetryPolicy;
  readonly #config: RunnableConfig;
  readonly #earlier: Usage | undefined;
  readonly #spent = { calls: 0, inputTokens: 0, outputTokens: 0 };
  #busyMs: number;

  /** `earlier` is what the member has already spent on this question. */
  constructor(member: Callee, retry: RetryPolicy, config: RunnableConfig, earlier?: Report) {
    this.member = member;
    this.#retry = retry;
    this.#config = config;
    this.#earlier = earlier?.usage;
    this.#busyMs = earlier?.latencyMs ?? 0;
  }

  /** Waits for something that is not the member's doing, such as a download, off the clock. */
  prepare<T>(work: (signal?: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.#config;
    return unlessAborted(work(signal), signal);
  }

  /** Runs `send` until it succeeds, or throws the last `Failure`. */
  async attempt<T>(send: (config: CallConfig) => Promise<T>): Promise<T> {
    const { signal } = this.#config;
    const { queue } = this.member;
    for (let attempt = 1; ; attempt++) {
      try {
        const run = () => withController(signal, (controller) => this.#timed(send, controller));
        return await (queue ? unlessAborted(queue.add(run, { signal }), signal) : run());
      } catch (error) {
        signal?.throwIfAborted();
        const failure = classify(error);
        if (failure.retry === "never" || attempt >= this.#retry.maxAttempts) throw failure;
        const waitMs = waitBefore(failure.retry, attempt);
        if (this.#busyMs + waitMs >= this.#retry.timeoutMs) throw failure;
        if (waitMs > 0) await sleep(waitMs, undefined, { signal });
        this.#busyMs += waitMs;
      }
    }
  }

  addUsage(tokens: Partial<UsageMetadata> | undefined): void {
    const count = (value = 0) => (Number.isFinite(value) ? Math.max(0, value) : 0);
    const input = count(tokens?.input_tokens);
    this.#spent.inputTokens += input;
    // Gemini counts thinking only in the total.
    this.#spent.outputTokens += Math.max(
      count(tokens?.output_tokens),
      count(tokens?.total_tokens) - input,
    );
  }

  /** The fields that every report has, whatever its status. */
  effort(): { attempts: number; latencyMs: number; usage: Usage } {
    const usage = totalUsage([this.#earlier, priced(this.#spent, this.member.price)]);
    return { attempts: usage.calls, latencyMs: Math.round(this.#busyMs), usage };
  }

  failed(thrown: unknown): FailedReport {
    const { code, message } = classify(thrown);
    const error = { code, message: redact(message, this.member.secrets) };
    return { id: this.member.id, status: "failed", error, ...this.effort() };
  }

  async #timed<T>(
    send: (config: CallConfig) => Promise<T>,
    controller: AbortController,
  ): Promise<T> {
    const { signal, tags = [], metadata, runId: _, ...inherited } = this.#config;
    signal?.throwIfAborted();
    const { timeoutMs } = this.#retry;

    const leftMs = Math.max(0, timeoutMs - this.#busyMs);
    const timer = setTimeout(() => controller.abort(timedOut(timeoutMs)), leftMs);

    const started = performance.now();
    this.#spent.calls++;
    try {
      const config = {
        ...inherited,
        runName: this.member.id,
        // Keeps the member's tokens out of a parent graph's message stream.
        tags: [...tags, "nostream"],
        metadata: { ...metadata, credalgraph_member: this.member.id },
        signal: controller.signal,
      };
      return await unlessAborted(send(config), controller.signal);
    } catch (error) {
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      clearTimeout(timer);

      this.#busyMs += performance.now() - started;
    }
  }
}

function timedOut(timeoutMs: number): Failure {
  return new Failure("timeout", `No usable reply within ${timeoutMs} ms. Raise timeoutMs.`);
}

function waitBefore(retry: "now" | "backoff" | number, attempt: number): number {
  if (retry !== "backoff") return retry === "now" ? 0 : retry;
  const ceiling = Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (attempt - 1));
  // Jitter, so that calls that failed together do not return together.
  return ceiling * (0.5 + Math.random() / 2);
}
