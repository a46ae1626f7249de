import { randomUUID } from "node:crypto";
import { setImmediate as otherWork } from "node:timers/promises";
import { InputError, quote } from "@credalgraph/core/helpers";
import { located } from "@credalgraph/runs/internal";
import { digest } from "../../digest.ts";
import { query } from "../../store/database.ts";
import { queueOf } from "../../store/queue.ts";
import { keyReused, notFound } from "../errors.ts";
import { decidedPages, rowOf } from "../questions/decided.ts";
import { CLEAR_PENDING, IS_UNAVAILABLE } from "../questions/decision.ts";
import type { Input, Request } from "../questions/input.ts";
import { inputOf, rightLabel } from "../questions/input.ts";
import { admitRequest } from "../questions/policy.ts";
import type { PanelService } from "../service.ts";
import type { Job, NewJob } from "./schemas.ts";
import { lockJob, startTurns } from "./turns.ts";

/** The embedded store runs one statement at a time, so a long one would hold up every request. */
const ROWS_AT_ONCE = 500;

/**
 * Stores every question, and gives the job's id. Nothing is asked until all are stored. If that is
 * cut short, a repeat with the same key stores the rest.
 */
export async function createJob(service: PanelService, sent: NewJob, key?: string) {
  const { database } = service;
  const texts = (await checkJob(service, sent)).map((request) => JSON.stringify(request));
  const metadata = sent.metadata ? JSON.stringify(sent.metadata) : null;
  const bodyDigest = digest(texts.join("\n") + (metadata ?? ""));
  const [job] = await query<{ id: string; digest: string; complete: boolean }>(
    database,
    `insert into credalgraph.jobs
       (id, panel_name, idempotency_key, digest, panel_id, total, metadata, complete)
     values ($1, $2, $3, $4, $5, $6, $7, false)
     on conflict (panel_name, idempotency_key)
     do update set created_at = case when jobs.complete then jobs.created_at else now() end
     returning id, digest, complete`,
    ...[
      randomUUID(),
      service.name,
      key ?? null,
      bodyDigest,
      service.panelId,
      texts.length,
      metadata,
    ],
  );
  const { id, complete } = job!;
  if (job!.digest !== bodyDigest) throw keyReused();
  if (complete) return id;

  for (let start = 0; start < texts.length; start += ROWS_AT_ONCE) {
    await query(
      database,
      `insert into credalgraph.questions (id, panel_name, job_id, position, request, due)
       select gen_random_uuid(), $1, $2, $3::int + n, request, true
       from unnest($4::text[]) with ordinality as given (request, n)
       where not (select complete from credalgraph.jobs where id = $2) on conflict do nothing`,
      ...[service.name, id, start, texts.slice(start, start + ROWS_AT_ONCE)],
    );
  }
  await startTurns(service, id, texts.length);
  return id;
}

/** A larger job takes longer to count, so its count is reused for longer. */
const REUSE_MS_PER_ROW = 0.04;

/** A job's progress, for callers that poll. The counts of the largest may be two seconds old. */
export async function pollJob(service: PanelService, id: string): Promise<Job> {
  const recent = service.recentJobs;
  const known = recent.get(id);
  const stillRunning =
    "select from credalgraph.questions where job_id = $1 and due order by position limit 1";
  if (known && (await query(service.database, stillRunning, id)).length > 0) return known;
  const job = await findJob(service, id);
  if (job.status === "running") {
    recent.set(id, job);
    setTimeout(() => recent.delete(id), job.total * REUSE_MS_PER_ROW).unref();
  }
  return job;
}

async function findJob({ database, name }: PanelService, id: string): Promise<Job> {
  const count = (status: string) =>
    `count(*) filter (where not due and status = '${status}')::int as ${status}`;
  const [job] = await query<Omit<Job, "waitingFor"> & { waitingFor: string | null }>(
    database,
    `select jobs.id,
            case when bool_or(due) then 'running' when cancelled then 'cancelled' else 'done' end
              as status,
            total, count(*) filter (where not due)::int as done,
            ${["accept", "abstain", "clarify", "unavailable"].map(count)},
            max(waiting_for) as "waitingFor"
     from credalgraph.jobs left join credalgraph.questions on job_id = jobs.id
     where jobs.id = $1 and jobs.panel_name = $2 group by jobs.id`,
    id,
    name,
  );
  if (!job) throw notFound("job");
  return { ...job, waitingFor: job.waitingFor ? JSON.parse(job.waitingFor) : undefined };
}

/** The rows decided so far, in the order of the questions. */
export async function* jobRun(service: PanelService, id: string): AsyncGenerator<object[]> {
  await findJob(service, id);
  const selection = { where: "job_id = $4", values: [id], order: "position" } as const;
  for await (const page of decidedPages(service, selection)) {
    yield page.map((row) => rowOf(service, row, row.request.id!, row.request.answer));
  }
}

/** Asks a finished job's unavailable rows again. Each keeps its verdict until it has a new one. */
export async function retryJob(service: PanelService, id: string): Promise<Job> {
  const { status, total } = await findJob(service, id);
  if (status === "running") {
    throw new InputError("job-running", "The job is still running. Wait until it is done.");
  }
  for (let start = 0; start < total; start += ROWS_AT_ONCE) {
    await query(
      service.database,
      `update credalgraph.questions set due = true
       where job_id = $1 and position > $2 and position <= $3 and ${IS_UNAVAILABLE}`,
      ...[id, start, start + ROWS_AT_ONCE],
    );
  }
  await startTurns(service, id, total);
  return findJob(service, id);
}

/** Deletes the undecided questions, so that no late verdict can land. A finished job stays done. */
export async function cancelJob(service: PanelService, id: string): Promise<Job> {
  await findJob(service, id);
  await service.database.transaction(async (session) => {
    await lockJob(session, id);
    const queued = await query<{ id: string }>(
      session,
      "select queued_as as id from credalgraph.questions where job_id = $1 and queued_as is not null",
      id,
    );
    await query(
      session,
      `with dropped as (
         delete from credalgraph.questions where job_id = $1 and verdict is null returning id)
       update credalgraph.jobs set cancelled = true where id = $1 and exists (select from dropped)`,
      id,
    );
    await query(
      session,
      `update credalgraph.questions set ${CLEAR_PENDING} where job_id = $1 and due`,
      id,
    );
    if (queued.length === 0) return;
    // A worker that holds one learns at its next heartbeat, and cancels the members.
    const ids = queued.map((item) => item.id);
    await service.queue.deleteJob(queueOf(service.name), ids, { db: session });
  });
  return findJob(service, id);
}

/** Refuses the whole job, before anything is stored or asked, if one question is faulty. */
async function checkJob(service: PanelService, { questions }: NewJob): Promise<Request[]> {
  const requests = new Map<string, Request>();
  for (const [index, question] of questions.entries()) {
    if (index % 500 === 499) await otherWork();
    const id = String(question.id ?? index + 1);
    try {
      if (requests.has(id)) {
        throw new InputError("invalid-input", "The id is taken. Give each question its own.");
      }
      const request = admitRequest(service, question);
      const input = inputOf(request);
      service.panel.check(input);
      const answer = checkAnswer(service, input, question.answer?.toString());
      requests.set(id, { ...request, id, answer, baseline: question.baseline?.toString() });
    } catch (error) {
      throw located(`Question ${index + 1}, id ${quote(id)}`, error);
    }
  }
  return [...requests.values()];
}

/** With the option `noneOfThese`, an answer that is off the list means that candidate. */
function checkAnswer(
  { panel, panelOptions }: PanelService,
  input: Input,
  answer: string | undefined,
) {
  if (answer === undefined) return undefined;
  const choices = panel.choicesFor(input) ?? { candidates: [], noneOfThese: null };
  const noneOfThese = panelOptions.noneOfThese ? choices.noneOfThese : null;
  return rightLabel(answer, { ...choices, noneOfThese });
}
