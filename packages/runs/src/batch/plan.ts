import { totalUsage } from "@credalgraph/core/internal";
import { isOpenEnded } from "../rows/run-row.ts";
import { hasPrices, missingPrice } from "../spending/prices.ts";
import { checkSamePanel, isSameQuestion, isSettled, questionsChanged } from "./changes.ts";
import { estimate } from "./cost.ts";
import { createJob, inputOf, type Job, questionsOf } from "./job.ts";
import type { BatchOptions, BatchPlan } from "./options.ts";
import { RunStore } from "./run-store.ts";

/** Checks all that `batch` would, and says what it would take. It calls no model and writes nothing. */
export async function planBatch(options: BatchOptions): Promise<BatchPlan> {
  return planOf(await createJob(options));
}

export async function planOf(job: Job): Promise<BatchPlan> {
  const { out, maxCost, signal } = job.options;
  const { members } = job.panel;
  if (maxCost !== undefined && !hasPrices(members)) throw missingPrice(members);
  const plan = { questions: 0, labelled: 0, openEnded: 0, toAsk: 0, estimate: totalUsage([]) };
  const changed: string[] = [];
  const store = await RunStore.open(out, "read", (row) => checkSamePanel(job, row));
  try {
    for await (const question of questionsOf(job)) {
      signal?.throwIfAborted();
      plan.questions++;
      if (question.answers.length > 0) plan.labelled++;
      const input = inputOf(job, question);
      if (isOpenEnded(input)) plan.openEnded++;
      const recorded = store.get(question.id);
      if (recorded && !isSameQuestion(job, question, recorded.row)) changed.push(question.id);
      if (recorded?.isFinished && isSettled(recorded.row)) continue;
      plan.toAsk++;
      plan.estimate = totalUsage([
        plan.estimate,
        estimate(job.panel, input, recorded?.row.verdict),
      ]);
    }
  } finally {
    await store.close();
  }
  if (changed.length > 0) throw questionsChanged(job, changed);
  return plan;
}
