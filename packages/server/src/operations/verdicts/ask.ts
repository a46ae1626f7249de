import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../../store/database.ts";
import { persistently, query } from "../../store/database.ts";
import { LEASE_SECONDS, RENEWAL_SECONDS } from "../../store/queue.ts";
import { keyReused } from "../errors.ts";
import { decide, settle, storeSettled } from "../questions/decision.ts";
import type { Input } from "../questions/input.ts";
import type { Service } from "../service.ts";
import type { ServedVerdict } from "./schemas.ts";

/** How long a finished verdict waits for a database that is restarting. */
const STORE_WAIT_MS = 10_000;
const POLL_MS = 150;

export function createVerdict(
  service: Service,
  input: Input,
  key: string | undefined,
  signal: AbortSignal,
) {
  return key ? askOnce(service, input, key, signal) : ask(service, input, signal);
}

/** Stores the question only if a person must see it. A caller that hangs up cancels the members. */
async function ask(service: Service, input: Input, signal: AbortSignal): Promise<ServedVerdict> {
  const decision = await decide(service, input, signal);
  if (!decision.needsReview) return { ...decision.verdict, reviewId: null };
  const id = randomUUID();
  await persistently(AbortSignal.timeout(STORE_WAIT_MS), () => storeSettled(service, id, decision));
  return { ...decision.verdict, reviewId: id };
}

/**
 * Asks the panel once for all requests with this key, in whichever process they arrive. One takes
 * a lease on the key, and the others wait for its verdict, or take over if it dies.
 */
async function askOnce(
  service: Service,
  input: Input,
  key: string,
  signal: AbortSignal,
): Promise<ServedVerdict> {
  // Bad input must not use up the key.
  service.panel.check(input);
  const request = JSON.stringify(input);
  while (true) {
    const claimed = await claimKey(service.database, key, request);
    if (claimed) await decideUnderLease(service, claimed, input);
    const found = await findKey(service.database, key);
    if (found && found.request !== request) throw keyReused();
    if (found?.verdict) return { ...JSON.parse(found.verdict), reviewId: found.reviewId };
    await sleep(POLL_MS, undefined, { signal });
  }
}

/** Goes on if the caller hangs up, since its retry will want the verdict. */
async function decideUnderLease(service: Service, id: string, input: Input): Promise<void> {
  const renewing = setInterval(() => {
    renewLease(service.database, id).catch((error) => service.log("A lease lapsed", error));
  }, RENEWAL_SECONDS * 1000);
  try {
    const decision = await decide(service, input);
    await persistently(AbortSignal.timeout(STORE_WAIT_MS), () => settle(service, id, decision));
  } finally {
    clearInterval(renewing);
  }
}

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
