import { setTimeout as sleep } from "node:timers/promises";
import type { Report, TieredPrice, Usage } from "@credalgraph/core";
import { unlessAborted } from "@credalgraph/core/helpers";
import { type FailedReport, priced, servedBy, totalUsage } from "@credalgraph/core/internal";
import type { AIMessage, UsageMetadata } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type PQueue from "p-queue";
import { withController } from "./abort.ts";
import type { Breaker } from "./breaker.ts";
import { classify, wasCutOff } from "./classify.ts";
import { type Failure, OutageFailure } from "./failure.ts";
import { hideKeys, redact } from "./redact.ts";
import { watchRequests } from "./wire.ts";

export interface RetryPolicy {
  /** For all of a member's attempts and waits together, but not its time in our queue. */
  timeoutMs: number;
  /** For each request, whether it failed on the wire or its reply was incoherent. */
  maxAttempts: number;
  /** Only faults on the wire are retried, never a reply. */
  takesFirstReply?: boolean;
}

/** What a call needs to know of its member. */
export interface Callee {
  id: string;
  price: TieredPrice | undefined;
  /** Its limits on rate and concurrency, shared by all questions. */
  queue: PQueue | undefined;
  /** Shared by all questions too. */
  breaker: Breaker;
  /** What must never appear in a report. */
  secrets: string[];
  runs?: string;
  callsVary?: boolean | undefined;
}

export type CallConfig = RunnableConfig & { signal: AbortSignal };
type Send<T> = (config: CallConfig) => Promise<T>;

/** What a provider reported, and the sender's own estimate of the input in case that is nothing. */
type Tokens = Partial<UsageMetadata> & { estimate?: number };

const FIRST_BACKOFF_MS = 400;
const LONGEST_BACKOFF_MS = 8000;
const LONGEST_MODEL_NAME = 200;

/** One member's work on one question. This is the only retry layer, and the only meter. */
export class MemberCall {
  readonly member: Callee;
  readonly #retry: RetryPolicy;
  readonly #config: RunnableConfig;
  readonly #spent: Partial<Usage>[];
  #served: ReturnType<typeof servedBy>;
  #busyMs: number;
  /** Calls that have begun, and have neither been counted nor been turned away. */
  #openCalls = 0;

  /** `earlier` is what the member has already spent on this question. */
  constructor(member: Callee, retry: RetryPolicy, config: RunnableConfig, earlier?: Report) {
    this.member = member;
    this.#retry = retry;
    this.#config = config;
    this.#spent = [earlier?.usage ?? {}, { cost: member.price ? 0 : null }];
    this.#served = servedBy(earlier ? [earlier] : []);
    this.#busyMs = earlier?.latencyMs ?? 0;
  }

  get signal(): AbortSignal | undefined {
    return this.#config.signal;
  }

  /** Work that serves later questions too. It has a clock of its own, but its usage counts here. */
  async aside<T>(work: (call: MemberCall) => Promise<T>): Promise<T> {
    const call = new MemberCall(this.member, this.#retry, this.#config);
    try {
      return await work(call);
    } finally {
      this.#spent.push(call.effort().usage);
    }
  }

  /** Waits for something that is not the member's doing, such as a download, off the clock. */
  async prepare<T>(work: (signal?: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.#config;
    try {
      return await unlessAborted(work(signal), signal);
    } catch (error) {
      signal?.throwIfAborted();
      // A model that cannot be loaded is as unavailable as one that cannot be reached.
      const fail = () => Promise.reject(classify(error));
      return this.member.breaker.run(fail, () => true);
    }
  }

  /** Runs `send` until it succeeds, or throws the last `Failure`. */
  async attempt<T>(send: Send<T>): Promise<T> {
    const { signal } = this.#config;
    const { queue, breaker } = this.member;
    let sent = 0;
    const request = () => {
      sent++;
      return withController(signal, (controller) => this.#timed(send, controller));
    };
    while (true) {
      // Jitter, so that calls that failed together do not return together.
      const jitter = 0.5 + Math.random() / 2;
      const waitAfter = (failure: Failure) => this.#waitAfter(failure, sent, jitter);
      const run = () => breaker.run(request, (failure) => waitAfter(failure) === undefined);
      try {
        // A call that would be refused does not wait for its turn.
        if (queue) breaker.check();
        return await unlessAborted(queue ? queue.add(run, { signal }) : run(), signal);
      } catch (error) {
        signal?.throwIfAborted();
        const failure = classify(error);
        const waitMs = waitAfter(failure);
        if (waitMs === undefined) throw failure;
        if (waitMs > 0) await sleep(waitMs, undefined, { signal });
        this.#busyMs += waitMs;
      }
    }
  }

  /** Counts work that other calls did for this one. */
  include({ usage = totalUsage([]), latencyMs = 0, ...report }: Report): void {
    this.#spent.push(usage);
    this.#busyMs += latencyMs;
    this.#served = servedBy([this.#served, report]);
  }

  /** Counts a model call. An attempt counts its own first one. */
  addCall(): void {
    this.#spent.push({ calls: 1 });
    this.#openCalls++;
  }

  /** Counts one reply. Unless the member is free, one without tokens leaves the cost unknown. */
  addUsage(tokens: Tokens | undefined, servedModel?: unknown): void {
    const { price, secrets } = this.member;
    const used = tokensOf(tokens);
    const isUnreported = used.inputTokens + used.outputTokens === 0 && !isFree(price);
    this.#openCalls = Math.max(0, this.#openCalls - 1);
    this.#spent.push(priced({ calls: 0, ...used, unreportedCalls: Number(isUnreported) }, price));
    if (isUnreported) this.#spent.push({ estimatedTokens: tokens?.estimate });
    if (typeof servedModel !== "string") return;
    this.#served = servedBy([this.#served, { servedModel: plainName(servedModel, secrets) }]);
  }

  /** Counts a LangChain message. Clients put the name of its model under different keys. */
  addReply(reply: AIMessage | undefined): void {
    const { model_name, model, modelVersion, model_id } = reply?.response_metadata ?? {};
    this.addUsage(reply?.usage_metadata, model_name ?? model ?? modelVersion ?? model_id);
  }

  /** The fields that every report has, whatever its status. */
  effort(): { attempts: number; latencyMs: number; usage: Usage } {
    const usage = totalUsage(this.#spent);
    const effort = { attempts: usage.calls, latencyMs: Math.round(this.#busyMs), usage };
    return { ...effort, ...this.#served };
  }

  failed(thrown: unknown): FailedReport {
    const failure = classify(thrown);
    const error = { code: failure.code, message: redact(failure.message, this.member.secrets) };
    const outage = failure instanceof OutageFailure && ({ outage: true } as const);
    return { id: this.member.id, status: "failed", error, ...outage, ...this.effort() };
  }

  /** How long to wait before the next attempt. Undefined if there is to be none. */
  #waitAfter({ retry }: Failure, sent: number, jitter: number): number | undefined {
    if (retry === "never" || sent >= this.#retry.maxAttempts) return undefined;
    if (retry === "now" && this.#retry.takesFirstReply) return undefined;
    const backoff = jitter * Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (sent - 1));
    const waitMs = typeof retry === "number" ? retry : { now: 0, backoff }[retry];
    return this.#busyMs + waitMs < this.#retry.timeoutMs ? waitMs : undefined;
  }

  /** A provider does not bill a request that it turns away, but may bill one that was cut off. */
  #closeCalls(mayBeBilled: boolean): void {
    const { price } = this.member;
    if (mayBeBilled && price && !isFree(price)) {
      this.#spent.push({ unreportedCalls: this.#openCalls });
    }
    this.#openCalls = mayBeBilled ? 0 : Math.max(0, this.#openCalls - 1);
  }

  async #timed<T>(send: Send<T>, controller: AbortController): Promise<T> {
    const { signal, tags = [], metadata, runId: _, ...inherited } = this.#config;
    signal?.throwIfAborted();
    const { timeoutMs } = this.#retry;

    const leftMs = Math.max(0, timeoutMs - this.#busyMs);
    const tooLate = `No usable reply within ${timeoutMs} ms. Raise timeoutMs.`;
    const timer = setTimeout(() => controller.abort(new OutageFailure("timeout", tooLate)), leftMs);

    const started = performance.now();
    // An agent's tools and a function's own requests are not ours to change.
    const guardsRedirects = this.member.runs === "hosted" && !this.member.callsVary;
    const keysSent = new Set<string>();
    this.addCall();
    try {
      const config = {
        ...inherited,
        runName: this.member.id,
        // Keeps the member's tokens out of a parent graph's message stream.
        tags: [...tags, "nostream"],
        metadata: { ...metadata, credalgraph_member: this.member.id },
        signal: controller.signal,
        ...withoutGraphSignals(inherited),
      };
      const sending = watchRequests(keysSent, guardsRedirects, () => send(config));
      return await unlessAborted(sending, controller.signal);
    } catch (error) {
      this.#closeCalls(controller.signal.aborted || wasCutOff(error));
      if (controller.signal.aborted) throw controller.signal.reason;
      const failure = classify(error);
      // Now, since the breaker repeats this message to other questions.
      failure.message = hideKeys(failure.message, keysSent);
      const { retry } = failure;
      if (typeof retry === "number") this.member.breaker.hold(failure, retry, retry >= timeoutMs);
      throw failure;
    } finally {
      clearTimeout(timer);
      this.#busyMs += performance.now() - started;
    }
  }
}

/** A graph inside another heeds the outermost one's signal, and would run on past our deadline. */
function withoutGraphSignals({ configurable }: RunnableConfig): RunnableConfig | undefined {
  if (!configurable?.__pregel_abort_signals) return undefined;
  return { configurable: { ...configurable, __pregel_abort_signals: undefined } };
}

function isFree(price: TieredPrice | undefined): boolean {
  return price?.input === 0 && price.output === 0;
}

function tokensOf(reported: Partial<UsageMetadata> | undefined) {
  const count = (value = 0) => (Number.isFinite(value) ? Math.max(0, value) : 0);
  const inputTokens = count(reported?.input_tokens);
  // Gemini counts thinking only in the total.
  const beyondInput = count(reported?.total_tokens) - inputTokens;
  const outputTokens = Math.max(count(reported?.output_tokens), beyondInput);
  const cached = reported?.input_token_details;
  const cacheReadTokens = Math.min(count(cached?.cache_read), inputTokens);
  const cacheWriteTokens = Math.min(count(cached?.cache_creation), inputTokens - cacheReadTokens);
  return { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens };
}

/** A server may call its model anything. Most names need no redacting, which is slow. */
function plainName(name: string, secrets: readonly string[]): string {
  const isPlain = /^[\w./:@-]+$/.test(name) && !secrets.some((secret) => name.includes(secret));
  return (isPlain ? name : redact(name, secrets)).slice(0, LONGEST_MODEL_NAME);
}
