// Jobs take turns. Each has only a few questions in the queue, and whoever takes the first of those
// queues the next few, behind everyone else's. So no job waits for another to finish, and the
// queue is as short under 50,000 questions as under 50.
import { query, type Session } from "../../store/database.ts";
import { queueOf } from "../../store/queue.ts";
import type { PanelService } from "../service.ts";

/** An item of the queue. */
export interface Queued {
  questionId: string;
  jobId: string;
  /** On the first of a turn: the position at which the turn ends. */
  turnEnd?: number | undefined;
}

const FIRST_TURN = 8;
const LARGE_JOB = 1000;

/** Starts a job whose questions are all stored, unless it is under way. */
export async function startTurns(
  service: PanelService,
  jobId: string,
  total: number,
): Promise<void> {
  // Until the planner knows of so many due questions, it sorts them all for each turn.
  const columns = "panel_name, job_id, position, due, queued_as";
  if (total > LARGE_JOB) {
    await query(service.database, `analyze (skip_locked) credalgraph.questions (${columns})`);
  }
  await service.database.transaction(async (session) => {
    await query(session, "update credalgraph.jobs set complete = true where id = $1", jobId);
    const sql = `select from credalgraph.questions
                 where job_id = $1 and due and queued_as is not null limit 1`;
    const isUnderWay = (await query(session, sql, jobId)).length > 0;
    if (!isUnderWay) await queueNext(service, session, { jobId, turnEnd: 0 }, FIRST_TURN);
  });
  service.wakeWorker();
}

export async function nextTurn(service: PanelService, first: Queued, size: number): Promise<void> {
  await service.database.transaction(async (session) => {
    await lockJob(session, first.jobId);
    await queueNext(service, session, first, size);
  });
  service.wakeWorker();
}

/** Hands a question to another worker as a new item, so that it does not count as cut short. */
export async function queueAgain(
  service: PanelService,
  { questionId, jobId }: Queued,
  itemId: string,
) {
  await service.database.transaction(async (session) => {
    const items = await query<{ id: string }>(
      session,
      `update credalgraph.questions set queued_as = gen_random_uuid()
       where id = $1 and queued_as = $2 returning queued_as as id`,
      ...[questionId, itemId],
    );
    for (const { id } of items) {
      const data = { questionId, jobId } satisfies Queued;
      await service.queue.insert(queueOf(service.name), [{ id, data }], { db: session });
    }
  });
}

/** Starts the jobs that have nothing queued: those of format 1, and any whose start was cut short. */
export async function startIdleJobs(service: PanelService): Promise<void> {
  const idle = await query<{ id: string; total: number }>(
    service.database,
    `select jobs.id, total from credalgraph.questions join credalgraph.jobs on jobs.id = job_id
     where due and complete and jobs.panel_name = $1 group by jobs.id having count(queued_as) = 0`,
    service.name,
  );
  for (const { id, total } of idle) await startTurns(service, id, total);
}

/** Keeps others from queueing or cancelling the job's questions until the transaction ends. */
export async function lockJob(session: Session, id: string): Promise<void> {
  await query(session, "select from credalgraph.jobs where id = $1 for no key update", id);
}

async function queueNext(
  service: PanelService,
  session: Session,
  { jobId, turnEnd: after }: Omit<Queued, "questionId">,
  size: number,
): Promise<void> {
  const next = await query<{ id: string; questionId: string; position: number }>(
    session,
    `update credalgraph.questions set queued_as = gen_random_uuid() where id = any(array(
       select id from credalgraph.questions
       where job_id = $1 and position > $2 and due and queued_as is null order by position limit $3))
     returning queued_as as id, id as "questionId", position`,
    ...[jobId, after, size],
  );
  if (next.length === 0) return;
  next.sort((a, b) => a.position - b.position);
  const items = next.map(({ id, questionId }, n) => {
    const turnEnd = n === 0 ? next.at(-1)!.position : undefined;
    return { id, data: { questionId, jobId, turnEnd } satisfies Queued };
  });
  await service.queue.insert(queueOf(service.name), items, { db: session });
}
