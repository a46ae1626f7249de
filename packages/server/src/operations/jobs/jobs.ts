import { hash } from "node:crypto";
import { setImmediate as otherWork } from "node:timers/promises";
import { InputError, invalidInput, quote, within } from "@credalgraph/core/helpers";
import { raw, sql } from "../../store/sql.ts";
import { keyReused, notFound } from "../errors.ts";
import { decidedPages, rowOf } from "../questions/decided.ts";
import { CLEAR_PENDING, IS_UNAVAILABLE } from "../questions/decision.ts";
import { type Input, inputOf, type Request, rightLabel } from "../questions/input.ts";
import { admitRequest } from "../questions/policy.ts";
import type { PanelService } from "../service.ts";
import type { Job, NewJob } from "./schemas.ts";

/** The embedded store runs one statement at a time, so a long one would hold up every request. */
const ROWS_AT_ONCE = 500;

/**
 * Stores every question, and gives the job's id. Nothing is asked until all are stored. If that is
 * cut short, a repeat with the same key stores the rest.
 */
export async function createJob(service: PanelService, sent: NewJob, key?: string) {
  const { database, name, panelId } = service;
  const texts = (await checkJob(service, sent)).map((request) => JSON.stringify(request));
  const metadata = sent.metadata ? JSON.stringify(sent.metadata) : null;
  const bodyDigest = hash("sha256", texts.join("\n") + (metadata ?? ""));
  const job = await database.first<{ id: string; digest: string; complete: boolean }>`
    insert into credalgraph.jobs
      (id, panel_name, idempotency_key, digest, panel_id, total, metadata, complete)
    values (gen_random_uuid(), ${name}, ${key}, ${bodyDigest}, ${panelId}, ${texts.length}, ${metadata}, false)
    on conflict (panel_name, idempotency_key)
    do update set created_at = case when jobs.complete then jobs.created_at else now() end
    returning id, digest, complete`;
  const { id, complete } = job!;
  if (job!.digest !== bodyDigest) throw keyReused();
  if (complete) return id;

  for (let start = 0; start < texts.length; start += ROWS_AT_ONCE) {
    await database.query`
      insert into credalgraph.questions (id, panel_name, job_id, position, request, due)
      select gen_random_uuid(), ${name}, ${id}::uuid, ${start}::int + n, request, true
      from unnest(${texts.slice(start, start + ROWS_AT_ONCE)}::text[]) with ordinality as given (request, n)
      where not (select complete from credalgraph.jobs where id = ${id}) on conflict do nothing`;
  }
  await startJob(service, id, texts.length);
  return id;
}

async function startJob(service: PanelService, id: string, total: number) {
  const { database } = service;
  // Until the planner knows of so many due questions, it sorts them all for each turn.
  if (total > 2 * ROWS_AT_ONCE)
    await database.query`analyze (skip_locked) credalgraph.questions (panel_name, job_id, position, due, leased_until)`;
  await database.query`update credalgraph.jobs set complete = true where id = ${id}`;
  service.wakeWorker();
}

/** A larger job takes longer to count, so its count is reused for longer. */
const REUSE_MS_PER_ROW = 0.04;

/** A job's progress, for callers that poll. The counts of the largest may be two seconds old. */
export async function pollJob(service: PanelService, id: string): Promise<Job> {
  const recent = service.recentJobs;
  const known = recent.get(id);
  const nextDue = sql`select from credalgraph.questions
    where due and panel_name = ${service.name} and job_id = ${id} order by position limit 1`;
  if (known && (await service.database.first`${nextDue}`)) return known;
  const job = await findJob(service, id);
  if (job.status === "running") {
    recent.set(id, job);
    setTimeout(() => recent.delete(id), job.total * REUSE_MS_PER_ROW).unref();
  }
  return job;
}

async function findJob({ database, name }: PanelService, id: string): Promise<Job> {
  const counts = ["accept", "abstain", "clarify", "unavailable"].map(
    (status) => `count(*) filter (where not due and status = '${status}')::int as ${status}`,
  );
  const job = await database.first<Job>`
    select jobs.id,
           case when bool_or(due) then 'running' when cancelled then 'cancelled' else 'done' end as status,
           total, count(*) filter (where not due)::int as done, ${raw(counts.join())},
           max(waiting_for)::json as "waitingFor"
    from credalgraph.jobs left join credalgraph.questions on job_id = jobs.id
    where jobs.id = ${id} and jobs.panel_name = ${name} group by jobs.id`;
  if (!job) throw notFound("job");
  return { ...job, waitingFor: job.waitingFor ?? undefined };
}

/** The rows decided so far, in the order of the questions. */
export async function* jobRun(service: PanelService, id: string): AsyncGenerator<object[]> {
  await findJob(service, id);
  const where = sql`job_id = ${id}`;
  for await (const page of decidedPages(service, { where, order: "position" }))
    yield page.map((row) => rowOf(service, row, row.request.id!, row.request.answer));
}

/** Asks a finished job's unavailable rows again. Each keeps its verdict until it has a new one. */
export async function retryJob(service: PanelService, id: string): Promise<Job> {
  const { status, total } = await findJob(service, id);
  if (status === "running") {
    throw new InputError("job-running", "The job is still running. Wait until it is done.");
  }
  for (let start = 0; start < total; start += ROWS_AT_ONCE) {
    await service.database.query`update credalgraph.questions set due = true
      where job_id = ${id} and position between ${start + 1} and ${start + ROWS_AT_ONCE} and ${IS_UNAVAILABLE}`;
  }
  await startJob(service, id, total);
  return findJob(service, id);
}

/**
 * Deletes the undecided questions, so that no late verdict can land. A worker that holds one finds
 * its lease gone, and cancels the members. A finished job stays done.
 */
export async function cancelJob(service: PanelService, id: string): Promise<Job> {
  await findJob(service, id);
  await service.database.transaction(async (session) => {
    await session.query`
      with dropped as (delete from credalgraph.questions where job_id = ${id} and verdict is null returning id)
      update credalgraph.jobs set cancelled = true where id = ${id} and exists (select from dropped)`;
    await session.query`update credalgraph.questions set ${CLEAR_PENDING} where job_id = ${id} and due`;
  });
  return findJob(service, id);
}

/** Refuses the whole job, before anything is stored or asked, if one question is faulty. */
async function checkJob(service: PanelService, { questions }: NewJob): Promise<Request[]> {
  const requests = new Map<string, Request>();
  for (const [index, question] of questions.entries()) {
    if (index % 500 === 499) await otherWork();
    const id = String(question.id ?? index + 1);
    within(`Question ${index + 1}, id ${quote(id)}`, () => {
      if (requests.has(id)) throw invalidInput("The id is taken. Give each question its own.");
      const request = admitRequest(service, question);
      const input = inputOf(request);
      service.panel.check(input);
      const answer = checkAnswer(service, input, question.answer?.toString());
      requests.set(id, { ...request, id, answer, baseline: question.baseline?.toString() });
    });
  }
  return [...requests.values()];
}

/** With the option `noneOfThese`, an answer that is off the list means that candidate. */
function checkAnswer({ panel, panelOptions }: PanelService, input: Input, answer?: string) {
  if (answer === undefined) return undefined;
  const choices = panel.choicesFor(input) ?? { candidates: [], noneOfThese: null };
  const noneOfThese = panelOptions.noneOfThese ? choices.noneOfThese : null;
  return rightLabel(answer, { ...choices, noneOfThese });
}
