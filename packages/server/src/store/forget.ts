import { query, type Session } from "./database.ts";

const isOld = (time: string) => `extract(epoch from now() - ${time}) > $1::float8 * 86400`;

/**
 * Deletes questions older than `days`, with their verdicts and reviews. A job goes whole, and its
 * age counts from its last verdict, so that there is time to fetch its run.
 */
export async function forgetOlderThan(session: Session, days: number): Promise<void> {
  await deleteAll(session, "questions", `job_id is null and ${isOld("created_at")}`, days);
  const isFinished = `not exists (select from credalgraph.questions
    where job_id = jobs.id and (due or not ${isOld("decided_at")}))`;
  await deleteAll(session, "jobs", `${isOld("created_at")} and ${isFinished}`, days);
}

/** Deletes the jobs whose storing was cut short an hour ago. Nobody was told their ids. */
export function forgetIncompleteJobs(session: Session): Promise<void> {
  return deleteAll(session, "jobs", `not complete and ${isOld("created_at")}`, 1 / 24);
}

const ROWS_AT_ONCE = { questions: 1000, jobs: 1 };

/** In short statements, so that none times out or holds up the embedded store. */
async function deleteAll(
  session: Session,
  table: "questions" | "jobs",
  where: string,
  days: number,
) {
  const sql = `delete from credalgraph.${table} where id in (
    select id from credalgraph.${table} where ${where} limit ${ROWS_AT_ONCE[table]}) returning id`;
  while ((await query(session, sql, days)).length > 0);
}
