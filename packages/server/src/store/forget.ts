import type { Session } from "./database.ts";
import { raw, type Sql, sql } from "./sql.ts";

const isOlder = (column: string, days: number) =>
  sql`extract(epoch from now() - ${raw(column)}) > ${days}::float8 * 86400`;

/**
 * Deletes the jobs whose storing was cut short an hour ago, since nobody was told their ids, and
 * whatever is older than `days`. A job goes whole, and its age counts from its last verdict, so that
 * there is time to fetch its run.
 */
export async function forgetOld(session: Session, days: number | undefined): Promise<void> {
  await deleteAll(session, "jobs", sql`not complete and ${isOlder("created_at", 1 / 24)}`);
  if (days === undefined) return;
  const isOld = isOlder("created_at", days);
  const isFinished = sql`not exists (select from credalgraph.questions
    where job_id = jobs.id and (due or not ${isOlder("decided_at", days)}))`;
  await deleteAll(session, "questions", sql`job_id is null and ${isOld}`);
  await deleteAll(session, "jobs", sql`${isOld} and ${isFinished}`);
  await deleteAll(session, "undrawn_groups", isOld);
}

/** In short statements, so that none times out or holds up the embedded store. */
async function deleteAll(session: Session, name: string, where: Sql): Promise<void> {
  const table = raw(`credalgraph.${name}`);
  const some = sql`select id from ${table} where ${where} limit ${name === "jobs" ? 1 : 1000}`;
  while (await session.first`delete from ${table} where id in (${some}) returning id`);
}
