import type { Usage } from "@credalgraph/core";
import { askingOrder, totalUsage } from "@credalgraph/core/internal";
import { asksForProposals } from "@credalgraph/core/kinds";
import { questionsIn } from "../questions/read-questions.ts";
import { hasPrices, missingPrice } from "../spending/prices.ts";
import { isSameQuestion, isSettled, questionsChanged } from "./changes.ts";
import { estimate, toLearn } from "./cost.ts";
import { createJob, inputOf, type Job } from "./job.ts";
import type { BatchOptions, BatchPlan } from "./options.ts";
import { RunStore } from "./run-store.ts";

const QUESTIONS_SHOWN = 3;

/** Checks all that `batch` would, and says what it would take. It calls no model and writes nothing. */
export async function planBatch(options: BatchOptions): Promise<BatchPlan> {
  return planOf(await createJob(options));
}

export async function planOf(job: Job): Promise<BatchPlan> {
  const { maxCost, signal } = job.options;
  const { members } = job.panel;
  if (maxCost !== undefined && !hasPrices(members)) throw missingPrice(members);
  const { columns, ignored, notations } = job.file;
  const plan: BatchPlan = {
    questions: 0,
    labelled: 0,
    openEnded: 0,
    toAsk: 0,
    estimate: totalUsage([]),
    atMost: totalUsage([]),
    unforeseen: members.filter(({ callsVary }) => callsVary).map(({ id }) => id),
    skipped: 0,
    columns,
    ignoredColumns: ignored,
    answersAs: notations.answer,
    firstQuestions: [],
    listPrices: members.flatMap(({ id, listPrice }) =>
      listPrice ? [{ member: id, ...listPrice }] : [],
    ),
  };
  const add = (most: Usage, likely = most) => {
    plan.estimate = totalUsage([plan.estimate, likely]);
    plan.atMost = totalUsage([plan.atMost, most]);
  };
  const { profile } = job.panel.settings;
  const stages = profile?.cascade && askingOrder(profile);
  const chanceOf = (id: string) => stages?.find(({ members }) => members.includes(id))?.reach ?? 0;
  const changed: string[] = [];
  await RunStore.use(job, "read", async (store) => {
    for await (const { question } of questionsIn(job.file, { onSkip: () => plan.skipped++ })) {
      signal?.throwIfAborted();
      if (plan.questions++ < QUESTIONS_SHOWN) plan.firstQuestions.push(question);
      if (question.answers.length > 0) plan.labelled++;
      const input = inputOf(job, question);
      if (asksForProposals(input)) plan.openEnded++;
      const recorded = store.get(question.id);
      if (recorded && !isSameQuestion(job, question, recorded.row)) changed.push(question.id);
      if (recorded?.isFinished && isSettled(recorded.row)) continue;
      if (plan.toAsk++ === 0) add(toLearn(job.panel));
      const earlier = recorded?.row.verdict;
      const most = estimate(job.panel, input, earlier);
      add(most, stages && !earlier ? estimate(job.panel, input, earlier, chanceOf) : most);
    }
  });
  if (changed.length > 0) throw questionsChanged(job, changed);
  for (const count of ["calls", "inputTokens", "outputTokens"] as const) {
    plan.estimate[count] = Math.round(plan.estimate[count]);
  }
  return plan;
}
