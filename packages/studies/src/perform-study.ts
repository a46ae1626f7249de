import { ambiguity } from "./experiments/ambiguity.ts";
import { correctness } from "./experiments/correctness.ts";
import { decisions } from "./experiments/decisions.ts";
import { ensemble } from "./experiments/ensemble.ts";
import { examples } from "./experiments/examples.ts";
import type { Experiment } from "./experiments/experiment.ts";
import { noise } from "./experiments/noise.ts";
import { reference } from "./experiments/reference.ts";
import type { StudyOptions } from "./options.ts";
import type { StudyName, StudyPlan, StudyResult } from "./result.ts";
import { costsIn, gapsIn } from "./results/accounts.ts";
import { DryRun, skippingPlaceholders } from "./running/dry-run.ts";
import { openJournal, ReplyCache } from "./running/reply-cache.ts";
import { RequestQueue } from "./running/request-queue.ts";
import { type ResolvedStudy, resolveStudy } from "./running/resolve-study.ts";
import { Study } from "./running/study.ts";

const EXPERIMENTS: Record<StudyName, Experiment> = {
  noise,
  examples,
  ensemble,
  ambiguity,
  correctness,
  reference,
  decisions,
};

export async function plan(options: StudyOptions): Promise<StudyPlan> {
  return runDry(await resolveStudy(options), options.out);
}

export async function performStudy(options: StudyOptions): Promise<StudyResult> {
  const resolved = await resolveStudy(options);
  const planned = await runDry(resolved, options.out);
  const journal = await openJournal(options.out, "lock");
  try {
    options.onPlan?.(planned);
    const queue = new RequestQueue(resolved.retry, {
      ...options,
      concurrency: resolved.concurrency,
    });
    const found = await perform(resolved, new ReplyCache(journal, queue));
    return { study: options.study, ...found, usage: queue.progress.usage };
  } finally {
    await journal?.close();
  }
}

/** The count cannot drift from the study, since it is the study, run on placeholders. */
async function runDry(resolved: ResolvedStudy, out: string | undefined): Promise<StudyPlan> {
  const dryRun = new DryRun();
  const journal = await openJournal(out, "read");
  const cache = new ReplyCache(journal, dryRun);
  const sameAnswer = skippingPlaceholders(resolved.sameAnswer);
  const { costs, gaps } = await perform({ ...resolved, sameAnswer }, cache).finally(() =>
    journal?.close(),
  );
  return { estimate: dryRun.estimate, recalled: cache.recalled, costs, gaps };
}

async function perform(resolved: ResolvedStudy, cache: ReplyCache) {
  const study = new Study(resolved, cache);
  const findings = await EXPERIMENTS[resolved.settings.study](study);
  return { findings, gaps: gapsIn(study.log), costs: costsIn(study.log) };
}
