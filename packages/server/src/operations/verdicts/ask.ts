import { setTimeout as sleep } from "node:timers/promises";
import { keyReused } from "../errors.ts";
import {
  IS_UNAVAILABLE,
  PENDING,
  type PendingRow,
  pendingOf,
  settle,
} from "../questions/decision.ts";
import { inputOf, type Request, type Sent } from "../questions/input.ts";
import { IS_LEASED, keepLease, LEASE_END, TAKE_LEASE } from "../questions/lease.ts";
import { admitRequest } from "../questions/policy.ts";
import { updateStaleAlarm } from "../reviews/alarms.ts";
import type { PanelService } from "../service.ts";
import type { ServedVerdict } from "./schemas.ts";

const POLL_MS = 150;

/** Without a key, a caller that hangs up cancels the members. */
export async function createVerdict(
  service: PanelService,
  sent: Sent,
  key: string | undefined,
  signal: AbortSignal,
): Promise<ServedVerdict> {
  const request = admitRequest(service, sent);
  await updateStaleAlarm(service);
  if (key) return askOnce(service, request, key, signal);
  const verdict = await service.panel.invoke(inputOf(request), { signal });
  const { reviewId } = await settle(service, { request }, verdict);
  return { ...verdict, reviewId };
}

/**
 * Asks the panel once for all requests with this key, in whichever process they arrive. One takes
 * a lease on the key, and the others wait for its verdict, or take over if it dies. A request that
 * arrives after `unavailable` asks the missing members; one that waited for that verdict does not.
 */
async function askOnce(service: PanelService, request: Request, key: string, signal: AbortSignal) {
  const { database, name } = service;
  // Bad input must not use up the key.
  service.panel.check(inputOf(request));
  const text = JSON.stringify(request);
  for (let hasWaited = false; ; hasWaited = true) {
    const leased = await database.first<PendingRow>`
      insert into credalgraph.questions (id, panel_name, idempotency_key, request, lease, leased_until)
      values (gen_random_uuid(), ${name}, ${key}, ${text}, gen_random_uuid(), ${LEASE_END})
      on conflict (panel_name, idempotency_key) where idempotency_key is not null
      do update set ${TAKE_LEASE}
        where questions.request = excluded.request and not ${IS_LEASED}
          and (questions.verdict is null or ${!hasWaited} and ${IS_UNAVAILABLE})
      returning ${PENDING}`;
    if (leased) await decideUnderLease(service, request, leased);
    // A verdict that is being asked for again is not given.
    const found = await database.first<{ request: string; verdict?: string; reviewId?: string }>`
      select request, case when not (${IS_LEASED} and ${IS_UNAVAILABLE}) then verdict end as verdict,
             case when review_place is not null then id end as "reviewId"
      from credalgraph.questions where panel_name = ${name} and idempotency_key = ${key}`;
    if (found && found.request !== text) throw keyReused();
    if (found?.verdict) return { ...JSON.parse(found.verdict), reviewId: found.reviewId };
    await sleep(POLL_MS, undefined, { signal });
  }
}

/** Goes on if the caller hangs up, since its retry will want the verdict. */
async function decideUnderLease(service: PanelService, request: Request, leased: PendingRow) {
  const question = pendingOf(service, request, leased);
  const stopRenewing = keepLease(service, leased);
  try {
    const verdict = await service.panel.resumeStored(inputOf(request), question.earlier?.kept);
    await settle(service, question, verdict);
  } finally {
    stopRenewing();
  }
}
