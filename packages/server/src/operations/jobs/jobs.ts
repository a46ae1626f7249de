import { randomUUID } from "node:crypto";
import { setImmediate as otherWork } from "node:timers/promises";
import { InputError, quote } from "@credalgraph/core/internal";
import { located } from "@credalgraph/runs/internal";
import { digest } from "../../digest.ts";
import { query } from "../../store/database.ts";
import { QUEUE } from "../../store/queue.ts";
import { keyReused, notFound } from "../errors.ts";
import { runPages } from "../questions/decided.ts";
import type { Input, Request } from "../questions/input.ts";
import { inputOf, rightLabel } from "../questions/input.ts";
import type { Service } from "../service.ts";
import type { Job, NewJob } from "./schemas.ts";

const ROWS_PER_INSERT = 1000;

/** Stores and queues every question in one transaction, and gives the job's id. */
export async function createJob(service: Service, job: NewJob, key?: string): Promise<string> {
  const texts = (await checkJob(service, job)).map((request) => JSON.stringify(request));
  const bodyDigest = digest(texts.join("\n"));
  const id = randomUUID();
  const created = await service.database.transaction(async (session) => {
    // The update changes nothing. It is there so that a known key returns its job.
    const [job] = await query<{ id: string; digest: string }>(
      session,
      `insert into credalgraph.jobs (id, idempotency_key, digest, panel_id, total)
       values ($1, $2, $3, $4, $5)
       on conflict (idempotency_key) do update set total = jobs.total
       returning id, digest`,
      ...[id, key ?? null, bodyDigest, service.panelId, texts.length],
    );
    if (job!.digest !== bodyDigest) throw keyReused();
    if (job!.id !== id) return job!.id;

    for (let start = 0; start < texts.length; start += ROWS_PER_INSERT) {
      // Early rows go first, whatever their job, so a small job does not wait for a large one.
      const queued = await query<{ id: string; priority: number }>(
        session,
        `insert into credalgraph.questions (id, job_id, position, request)
         select gen_random_uuid(), $1, $2::int + n, request
         from unnest($3::text[]) with ordinality as given (request, n)
         returning id, -position as priority`,
        ...[id, start, texts.slice(start, start + ROWS_PER_INSERT)],
      );
      await service.queue.insert(QUEUE, queued, { db: session });
    }
    return id;
  });
  service.wakeWorker();
  return created;
}

export async function findJob({ database: session }: Service, id: string): Promise<Job> {
  const count = (status: string) =>
    `count(*) filter (where status = '${status}')::int as ${status}`;
  const [job] = await query<Job>(
    session,
    `select jobs.id,
            case when cancelled then 'cancelled'
                 when count(questions.id) > count(status) then 'running'
                 else 'done' end as status,
            total, count(status)::int as done,
            ${["accept", "abstain", "clarify", "unavailable"].map(count)}
     from credalgraph.jobs left join credalgraph.questions on job_id = jobs.id
     where jobs.id = $1 group by jobs.id`,
    id,
  );
  if (!job) throw notFound("job");
  return job;
}

/** The rows decided so far, in the order of the questions. */
export async function* jobRun(service: Service, id: string): AsyncGenerator<object[]> {
  await findJob(service, id);
  const selection = { where: "job_id = $3", values: [id], order: "position" } as const;
  yield* runPages(service, selection, ({ request }) => ({
    id: request.id!,
    answer: request.answer,
  }));
}

/** Deletes the undecided questions, so that no late verdict can land. A finished job stays done. */
export async function cancelJob(service: Service, id: string): Promise<Job> {
  const { database, queue } = service;
  await database.transaction(async (session) => {
    const dropped = await query<{ id: string }>(
      session,
      "delete from credalgraph.questions where job_id = $1 and verdict is null returning id",
      id,
    );
    if (dropped.length === 0) return;
    await query(session, "update credalgraph.jobs set cancelled = true where id = $1", id);
    // A worker that holds one learns at its next heartbeat, and cancels the members.
    const ids = dropped.map((question) => question.id);
    await queue.deleteJob(QUEUE, ids, { db: session });
  });
  return findJob(service, id);
}

/** Refuses the whole job, before anything is stored or asked, if one question is faulty. */
export async function checkJob(service: Service, { questions }: NewJob): Promise<Request[]> {
  const requests = new Map<string, Request>();
  for (const [index, question] of questions.entries()) {
    if (index % 1000 === 999) await otherWork();
    const id = String(question.id ?? index + 1);
    try {
      if (requests.has(id)) {
        throw new InputError("invalid-input", "The id is taken. Give each question its own.");
      }
      const input = inputOf(question);
      service.panel.check(input);
      const answer = checkAnswer(service, input, question.answer?.toString());
      requests.set(id, { ...input, id, answer, baseline: question.baseline?.toString() });
    } catch (error) {
      throw located(`Question ${index + 1}, id ${quote(id)}`, error);
    }
  }
  return [...requests.values()];
}

/** With the option `noneOfThese`, an answer that is off the list means that candidate. */
function checkAnswer({ panel, panelOptions }: Service, input: Input, answer: string | undefined) {
  if (answer === undefined) return undefined;
  const { candidates = [], noneOfThese } = { ...panel.choicesFor(input) };
  return rightLabel(answer, {
    candidates,
    noneOfThese: panelOptions.noneOfThese ? noneOfThese : null,
  });
}
