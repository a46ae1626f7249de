import { outageOf, warn, withController } from "@credalgraph/agents/offline";
import type { Verdict } from "@credalgraph/core";
import { unlessAborted } from "@credalgraph/core/helpers";
import { metOutage, totalUsage, wasNeeded } from "@credalgraph/core/internal";
import PQueue from "p-queue";
import { LabelMatches } from "../labels.ts";
import type { Question } from "../questions/question.ts";
import { questionsIn } from "../questions/read-questions.ts";
import type { StoredRow } from "../rows/run-row.ts";
import { Budget } from "../spending/budget.ts";
import { lacksPrice, missingPrice } from "../spending/prices.ts";
import { isSameQuestion, isSettled, questionsChanged } from "./changes.ts";
import { billFor, type Chance, estimate, spentOn, toLearn } from "./cost.ts";
import { createJob, finalRowOf, inputOf, type Job, rowOf } from "./job.ts";
import type { BatchOptions, BatchSummary } from "./options.ts";
import { planOf } from "./plan.ts";
import { RunStore } from "./run-store.ts";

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
  return RunStore.use(job, "lock", async (store) => {
    options.onPlan?.(plan);
    return withController(options.signal, (stop) => runJob(job, store, stop));
  });
}

/** `stop` is aborted with the first error, which stops the other rows. */
async function runJob(job: Job, store: RunStore, stop: AbortController): Promise<BatchSummary> {
  const { panel, options } = job;
  const { signal } = stop;
  const budget = new Budget(options.maxCost);
  const statuses = { accept: 0, abstain: 0, clarify: 0, unavailable: 0 };
  const failures: BatchSummary["failures"] = [];
  const summary: BatchSummary = { statuses, asked: 0, unasked: 0, failures, usage: totalUsage([]) };
  const labels = new LabelMatches();
  /** Rows that met an outage before. They go last, in case it is they that bring a member down. */
  const deferred = new Set<string>();
  /** What the first row that is asked will pay for examples. */
  let costToLearn = toLearn(panel).cost ?? 0;

  await takeAll(() => true);
  if (deferred.size > 0) await takeAll(({ id }) => deferred.has(id));
  await unlessAborted(job.observers.onIdle(), signal);
  const late = await takeAudits();
  if (late.length > 0) summary.usage = totalUsage([summary.usage, billFor(panel, late)]);
  const unmatched = labels.warning();
  if (unmatched) warn("unmatched-labels", unmatched);
  return summary;

  async function takeAll(isWanted: (question: Question) => boolean): Promise<void> {
    const queue = new PQueue({ concurrency: options.concurrency ?? DEFAULT_CONCURRENCY });
    try {
      // The plan has already passed on the file's warnings.
      for await (const { question } of questionsIn(job.file, { onWarning: () => {} })) {
        signal.throwIfAborted();
        if (!isWanted(question)) continue;
        await queue.onSizeLessThan(1);
        void queue.add(() => take(question).catch((error) => stop.abort(error)));
      }
    } catch (error) {
      stop.abort(error);
    }
    await queue.onIdle();
    signal.throwIfAborted();
  }

  async function take(question: Question): Promise<void> {
    signal.throwIfAborted();
    const { id } = question;
    const recorded = store.get(id);
    if (recorded && !isSameQuestion(job, question, recorded.row)) throw questionsChanged(job, [id]);
    if (recorded?.isFinished && isSettled(recorded.row)) return keep(question, recorded.row);

    const earlier = recorded?.row.verdict;
    if (earlier?.members.some(metOutage) && !deferred.has(id)) {
      deferred.add(id);
      return;
    }
    if (!hasMetOutage() && (await askWithinBudget(question, earlier))) return;
    summary.unasked++;
    if (recorded?.isFinished) await keep(question, recorded.row);
  }

  /** From then on no row starts, since the other members would be paid for no verdict. */
  function hasMetOutage(): boolean {
    const causes = summary.outage ?? outageOf(panel)?.causes;
    if (causes) summary.outage = causes;
    return causes !== undefined;
  }

  /** A label that was added or corrected since needs no model call. */
  async function keep(question: Question, row: StoredRow): Promise<void> {
    const { answer, baseline, group } = await finalRowOf(job, question, row.verdict);
    const isCurrent = answer === row.answer && baseline === row.baseline && group === row.group;
    if (!isCurrent) store.finish({ ...row, answer, baseline, group });
    count(row.verdict, answer);
  }

  function count(verdict: Verdict, answer: string | undefined): void {
    labels.add(verdict, answer);
    statuses[verdict.status]++;
    for (const report of verdict.members) {
      if (report.status !== "failed") continue;
      const { code, message } = report.error;
      const known = failures.find((each) => each.member === report.id && each.code === code);
      if (known) known.rows++;
      else failures.push({ member: report.id, code, message, rows: 1 });
    }
  }

  async function takeAudits() {
    return (await unlessAborted(Promise.all(job.audits.splice(0)), signal)).flat();
  }

  /** False if the budget or an outage does not allow it. */
  async function askWithinBudget(question: Question, earlier?: Verdict): Promise<boolean> {
    const input = inputOf(job, question);
    const costOf = (chanceOf?: Chance) =>
      (options.maxCost && estimate(panel, input, earlier, chanceOf).cost) || 0;
    const oneOff = costToLearn;
    costToLearn = 0;
    let isAsked = false;
    await budget.spend(costOf() + oneOff, async () => {
      // It may have waited for the rows in flight.
      isAsked = !hasMetOutage();
      if (!isAsked) return { cost: 0 };
      const verdict = await panel.resumeStored(input, earlier, {
        signal,
        onUpdate: ({ report, ...soFar }) => store.note(rowOf(job, question, soFar)),
      });
      const row = await finalRowOf(job, question, verdict);
      store.finish(row);
      count(verdict, row.answer);

      // Under a limit, no more rows may start on money that an audit is about to spend.
      if (options.maxCost) await unlessAborted(job.observers.onIdle(), signal);
      const audited = await takeAudits();
      if (options.maxCost && audited.some(lacksPrice)) throw missingPrice(audited);
      const spent = billFor(panel, [...spentOn(panel, input, verdict, earlier), ...audited]);
      summary.usage = totalUsage([summary.usage, spent]);
      summary.asked++;
      options.onProgress?.(summary);
      const wasAsked = (id: string) =>
        Number(audited.length > 0 || verdict.members.some((r) => r.id === id && wasNeeded(r)));
      return { cost: spent.cost ?? 0, estimated: costOf(wasAsked), oneOff };
    });
    return isAsked;
  }
}
