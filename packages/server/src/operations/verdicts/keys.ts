import { query, type Session } from "../../store/database.ts";
import { LEASE_SECONDS } from "../../store/queue.ts";

const LEASE_END = `now() + interval '${LEASE_SECONDS} seconds'`;

/** The id of the question to decide, if the key is new or its last holder has gone silent. */
export async function claimKey(session: Session, key: string, request: string) {
  const [claimed] = await query<{ id: string }>(
    session,
    `insert into credalgraph.questions (id, idempotency_key, request, leased_until)
     values (gen_random_uuid(), $1, $2, ${LEASE_END})
     on conflict (idempotency_key) do update set leased_until = excluded.leased_until
       where questions.verdict is null and questions.leased_until < now()
         and questions.request = excluded.request
     returning id`,
    key,
    request,
  );
  return claimed?.id;
}

export async function renewLease(session: Session, id: string): Promise<void> {
  const sql = `update credalgraph.questions set leased_until = ${LEASE_END} where id = $1`;
  await query(session, sql, id);
}

export async function findKey(session: Session, key: string) {
  const [found] = await query<{ request: string; verdict: string | null; reviewId: string | null }>(
    session,
    `select request, verdict, case when review_place is not null then id end as "reviewId"
     from credalgraph.questions where idempotency_key = $1`,
    key,
  );
  return found;
}
