import { outageOf, unlessAborted, warn, withController } from "@credalgraph/agents/offline";
import type { Verdict } from "@credalgraph/core";
import { metOutage, totalUsage, wasNeeded } from "@credalgraph/core/internal";
import PQueue from "p-queue";
import { LabelMatches } from "../labels.ts";
import type { Question } from "../questions/question.ts";
import type { StoredRow } from "../rows/run-row.ts";
import { type Bill, Budget } from "../spending/budget.ts";
import { lacksPrice, missingPrice } from "../spending/prices.ts";
import { checkSamePanel, isSameQuestion, isSettled, questionsChanged } from "./changes.ts";
import { estimate, spentOn, toLearn } from "./cost.ts";
import { createJob, finalRowOf, inputOf, type Job, questionsOf, rowOf } from "./job.ts";
import type { BatchOptions } from "./options.ts";
import { planOf } from "./plan.ts";
import { RunStore } from "./run-store.ts";
import { type BatchSummary, emptySummary, tally } from "./summary.ts";

const DEFAULT_CONCURRENCY = 4;

/**
 * Puts a file of questions to a panel, and records every report in a run. The whole file is checked
 * before any model is called. Called again, even after a kill, it asks only for what is missing.
 * It stops early if so many members are down that the quorum is out of reach.
 *
 * @example
 * const { statuses } = await batch({ panel: { members }, questions: "in.csv", out: "run.jsonl" });
 */
export async function batch(options: BatchOptions): Promise<BatchSummary> {
  const job = await createJob(options);
  const plan = await planOf(job);
  const store = await RunStore.open(options.out, "lock", (row) => checkSamePanel(job, row));
  try {
    options.onPlan?.(plan);
    return await withController(options.signal, (stop) => new Batch(job, store, stop).run());
  } finally {
    await store.close();
  }
}

class Batch {
  readonly #job: Job;
  readonly #store: RunStore;
  readonly #budget: Budget;
  readonly #summary = emptySummary();
  readonly #labels = new LabelMatches();
  /** Rows that met an outage before. They go last, in case it is they that bring a member down. */
  readonly #deferred = new Set<string>();
  /** What the first row that is asked will pay for examples. */
  #firstRowExtra: number;

  /** Aborted with the first error, which stops the other rows. */
  readonly #stop: AbortController;

  constructor(job: Job, store: RunStore, stop: AbortController) {
    this.#job = job;
    this.#store = store;
    this.#budget = new Budget(job.options.maxCost);
    this.#firstRowExtra = toLearn(job.panel).cost ?? 0;
    this.#stop = stop;
  }

  async run(): Promise<BatchSummary> {
    await this.#takeAll(() => true);
    if (this.#deferred.size > 0) await this.#takeAll(({ id }) => this.#deferred.has(id));
    const unmatched = this.#labels.warning();
    if (unmatched) warn("unmatched-labels", unmatched);
    return this.#summary;
  }

  async #takeAll(isWanted: (question: Question) => boolean): Promise<void> {
    const { concurrency = DEFAULT_CONCURRENCY } = this.#job.options;
    const queue = new PQueue({ concurrency });
    const stop = (error: unknown) => this.#stop.abort(error);
    try {
      // The plan has already passed on the file's warnings.
      for await (const question of questionsOf(this.#job, () => {})) {
        this.#stop.signal.throwIfAborted();
        if (!isWanted(question)) continue;
        await queue.onSizeLessThan(1);
        void queue.add(() => this.#take(question).catch(stop));
      }
    } catch (error) {
      stop(error);
    }
    await queue.onIdle();
    this.#stop.signal.throwIfAborted();
  }

  async #take(question: Question): Promise<void> {
    this.#stop.signal.throwIfAborted();
    const recorded = this.#store.get(question.id);
    if (recorded && !isSameQuestion(this.#job, question, recorded.row)) {
      throw questionsChanged(this.#job, [question.id]);
    }
    if (recorded?.isFinished && isSettled(recorded.row)) return this.#keep(question, recorded.row);

    const earlier = recorded?.row.verdict;
    if (earlier?.members.some(metOutage) && !this.#deferred.has(question.id)) {
      this.#deferred.add(question.id);
      return;
    }
    if (await this.#askIfAllowed(question, earlier)) return;
    this.#summary.unasked++;
    if (recorded?.isFinished) await this.#keep(question, recorded.row);
  }

  async #askIfAllowed(question: Question, earlier: Verdict | undefined): Promise<boolean> {
    if (this.#hasMetOutage()) return false;
    const { panel, options } = this.#job;
    const likelyCost =
      (options.maxCost && estimate(panel, inputOf(this.#job, question), earlier).cost) || 0;
    const oneOff = this.#firstRowExtra;
    this.#firstRowExtra = 0;
    let isAsked = false;
    await this.#budget.spend(likelyCost + oneOff, async () => {
      // It may have waited for the rows in flight.
      isAsked = !this.#hasMetOutage();
      return isAsked ? { ...(await this.#ask(question, earlier)), oneOff } : 0;
    });
    return isAsked;
  }

  /** From then on no row starts, since the other members would be paid for no verdict. */
  #hasMetOutage(): boolean {
    const causes = this.#summary.outage ?? outageOf(this.#job.panel)?.causes;
    if (causes) this.#summary.outage = causes;
    return causes !== undefined;
  }

  /** A label that was added or corrected since needs no model call. */
  async #keep(question: Question, row: StoredRow): Promise<void> {
    const { answer, baseline, group } = await finalRowOf(this.#job, question, row.verdict);
    const isCurrent = answer === row.answer && baseline === row.baseline && group === row.group;
    if (!isCurrent) this.#store.finish({ ...row, answer, baseline, group });
    this.#labels.add(row.verdict, answer);
    tally(this.#summary, row.verdict);
  }

  /** Returns what to charge to the budget. */
  async #ask(question: Question, earlier: Verdict | undefined): Promise<Bill> {
    const [job, summary] = [this.#job, this.#summary];
    const input = inputOf(job, question);
    const verdict = await job.panel.resumeStored(input, earlier, {
      signal: this.#stop.signal,
      onUpdate: ({ report, ...soFar }) => this.#store.note(rowOf(job, question, soFar)),
    });
    const row = await finalRowOf(job, question, verdict);
    this.#store.finish(row);
    this.#labels.add(verdict, row.answer);

    const audits = Promise.all(job.audits.splice(0));
    const audited = (await unlessAborted(audits, this.#stop.signal)).flat();
    if (job.options.maxCost && audited.some(lacksPrice)) throw missingPrice(audited);
    const spent = spentOn(job.panel, input, verdict, earlier, audited);
    summary.usage = totalUsage([summary.usage, spent]);
    summary.asked++;
    tally(summary, verdict);
    job.options.onProgress?.(summary);
    const wasAsked = (id: string) =>
      Number(audited.length > 0 || verdict.members.some((r) => r.id === id && wasNeeded(r)));
    const estimated =
      (job.options.maxCost && estimate(job.panel, input, earlier, wasAsked).cost) || 0;
    return { cost: spent.cost ?? 0, estimated };
  }
}
