import { groupBy } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";
import { UNSUPPORTED } from "./asking/unscored.ts";
import { decisions } from "./experiments/decisions.ts";
import { ambiguity, correctness } from "./experiments/detection.ts";
import { ensemble } from "./experiments/ensemble.ts";
import { examples, noise } from "./experiments/in-context.ts";
import { reference } from "./experiments/reference.ts";
import { costPerMethod } from "./metrics/cost.ts";
import type { StudyOptions } from "./options.ts";
import type { Cost, Gap, StudyPlan, StudyResult } from "./result.ts";
import { openReplyCache, type ReplyCache } from "./running/reply-cache.ts";
import { estimateOf, requestQueue } from "./running/request-queue.ts";
import { type ResolvedStudy, resolveStudy } from "./running/resolve-study.ts";
import type { Observation } from "./running/study.ts";

const EXPERIMENTS = { noise, examples, ensemble, ambiguity, correctness, reference, decisions };

/** Starts the text of every placeholder. It is a noncharacter, which no reply has. */
const MARK = "\uffff";

/** Checks a study and counts its calls. It asks no model and writes nothing. */
export async function planStudy(options: StudyOptions): Promise<StudyPlan> {
  return runDry(await resolveStudy(options));
}

export async function performStudy(options: StudyOptions): Promise<StudyResult> {
  const study = await resolveStudy(options);
  const planned = await runDry(study);
  const { send, progress } = requestQueue(study);
  const cache = await openReplyCache(study.out, "lock", send);
  try {
    options.onPlan?.(planned);
    return { study: study.name, ...(await perform(study, cache)), usage: progress.usage };
  } finally {
    await cache.close();
  }
}

/** The count cannot drift from the study, since it is the study, run on placeholders. */
async function runDry(study: ResolvedStudy): Promise<StudyPlan> {
  let estimate = totalUsage([]);
  const cache = await openReplyCache(study.out, "read", async (member, request) => {
    const usage = estimateOf(member, request);
    estimate = totalUsage([estimate, usage]);
    return { value: request.placeholder(`${MARK}${estimate.calls}`), usage };
  });
  // Placeholders all differ, and comparing them with care would take most of a dry run's time.
  const sameAnswer = (a: string, b: string) =>
    !a.startsWith(MARK) && !b.startsWith(MARK) && study.sameAnswer(a, b);
  const { costs, gaps } = await perform({ ...study, sameAnswer }, cache).finally(cache.close);
  return { estimate, recalled: cache.countRecalled(), costs, gaps };
}

async function perform(study: ResolvedStudy, cache: ReplyCache) {
  const log: Observation[] = [];
  const findings = await EXPERIMENTS[study.name]({ ...study, cache, log });
  return { findings, gaps: gapsIn(log), costs: costsIn(log) };
}

function gapsIn(log: readonly Observation[]): Gap[] {
  const gaps = log.flatMap(({ model, method, gap }) =>
    gap ? [{ model, method: method.name, code: gap.code, message: gap.message }] : [],
  );
  const alike = groupBy(gaps, ({ model, method, code }) => JSON.stringify([model, method, code]));
  return [...alike.values()].map((own) => ({ ...own[0]!, count: own.length }));
}

function costsIn(log: readonly Observation[]): Cost[] {
  const attempted = log.filter(({ gap }) => gap?.code !== UNSUPPORTED);
  return [...groupBy(attempted, ({ model }) => model)].flatMap(([model, own]) => {
    const costs = costPerMethod(own.map(({ method, usage }) => ({ method: method.name, usage })));
    return Object.entries(costs).map(([method, usage]) => ({ model, method, ...usage }));
  });
}
