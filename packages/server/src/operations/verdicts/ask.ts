import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { persistently, query } from "../../store/database.ts";
import { LEASE_SECONDS, RENEWAL_SECONDS } from "../../store/queue.ts";
import { keyReused } from "../errors.ts";
import { completeAudit } from "../questions/audit.ts";
import {
  decisionOn,
  EARLIER,
  type EarlierColumns,
  earlierIn,
  IS_UNAVAILABLE,
  settle,
  storeSettled,
} from "../questions/decision.ts";
import { inputOf, type Request, type Sent } from "../questions/input.ts";
import { admitRequest } from "../questions/policy.ts";
import { updateStaleAlarm } from "../reviews/alarms.ts";
import type { PanelService } from "../service.ts";
import type { ServedVerdict } from "./schemas.ts";

/** How long a finished verdict waits for a database that is restarting. */
const STORE_WAIT_MS = 10_000;
const POLL_MS = 150;

export async function createVerdict(
  service: PanelService,
  sent: Sent,
  key: string | undefined,
  signal: AbortSignal,
): Promise<ServedVerdict> {
  const request = admitRequest(service, sent);
  await updateStaleAlarm(service);
  return key ? askOnce(service, request, key, signal) : ask(service, request, signal);
}

/** Stores the question only if a person must see it. A caller that hangs up cancels the members. */
async function ask(service: PanelService, request: Request, signal: AbortSignal) {
  const verdict = await service.panel.invoke(inputOf(request), { signal });
  const decision = decisionOn(service, request, verdict);
  if (!decision.needsReview) return { ...verdict, reviewId: null };
  const id = randomUUID();
  await persistently(AbortSignal.timeout(STORE_WAIT_MS), () => storeSettled(service, id, decision));
  void completeAudit(service, id, decision);
  return { ...verdict, reviewId: id };
}

/**
 * Asks the panel once for all requests with this key, in whichever process they arrive. One takes
 * a lease on the key, and the others wait for its verdict, or take over if it dies. A request that
 * arrives after `unavailable` asks the missing members; one that waited for that verdict does not.
 */
async function askOnce(service: PanelService, request: Request, key: string, signal: AbortSignal) {
  // Bad input must not use up the key.
  service.panel.check(inputOf(request));
  const text = JSON.stringify(request);
  for (let hasWaited = false; ; hasWaited = true) {
    const claimed = await claimKey(service, key, text, !hasWaited);
    if (claimed) await decideUnderLease(service, claimed, request);
    const found = await findKey(service, key);
    if (found && found.request !== text) throw keyReused();
    if (found?.verdict) return { ...JSON.parse(found.verdict), reviewId: found.reviewId };
    await sleep(POLL_MS, undefined, { signal });
  }
}

type Claim = EarlierColumns & { id: string };

/** Goes on if the caller hangs up, since its retry will want the verdict. */
async function decideUnderLease(service: PanelService, claim: Claim, request: Request) {
  const renewing = setInterval(() => {
    renewLease(service, claim.id).catch((error) => service.log("A lease lapsed", error));
  }, RENEWAL_SECONDS * 1000);
  try {
    const earlier = await earlierIn(service, claim);
    const verdict = await service.panel.resumeStored(inputOf(request), earlier?.kept);
    const decision = decisionOn(service, request, verdict, earlier);
    await persistently(AbortSignal.timeout(STORE_WAIT_MS), () =>
      settle(service, claim.id, decision),
    );
    void completeAudit(service, claim.id, decision);
  } finally {
    clearInterval(renewing);
  }
}

const LEASE_END = `now() + interval '${LEASE_SECONDS} seconds'`;
const IS_LEASED = "coalesce(questions.leased_until > now(), false)";

/** The question to decide, if the key is new, its holder has gone silent, or it is to be asked `again`. */
async function claimKey(service: PanelService, key: string, request: string, again: boolean) {
  const [claimed] = await query<Claim>(
    service.database,
    `insert into credalgraph.questions (id, panel_name, idempotency_key, request, leased_until)
     values (gen_random_uuid(), $1, $2, $3, ${LEASE_END})
     on conflict (panel_name, idempotency_key) where idempotency_key is not null
     do update set leased_until = excluded.leased_until
       where questions.request = excluded.request and not ${IS_LEASED}
         and (questions.verdict is null or $4 and ${IS_UNAVAILABLE})
     returning id, ${EARLIER}`,
    ...[service.name, key, request, again],
  );
  return claimed;
}

async function renewLease({ database }: PanelService, id: string): Promise<void> {
  // A renewal that arrives after the verdict must not start the lease again.
  const sql = `update credalgraph.questions set leased_until = ${LEASE_END}
               where id = $1 and leased_until is not null`;
  await query(database, sql, id);
}

/** A verdict that is being asked for again is not given. */
async function findKey({ database, name }: PanelService, key: string) {
  const [found] = await query<{ request: string; verdict: string | null; reviewId: string | null }>(
    database,
    `select request, case when not (${IS_LEASED} and ${IS_UNAVAILABLE}) then verdict end as verdict,
            case when review_place is not null then id end as "reviewId"
     from credalgraph.questions where panel_name = $1 and idempotency_key = $2`,
    name,
    key,
  );
  return found;
}
