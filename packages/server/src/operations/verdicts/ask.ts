import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { persistently } from "../../store/database.ts";
import { RENEWAL_SECONDS } from "../../store/queue.ts";
import { keyReused } from "../errors.ts";
import { decide, settle, storeSettled } from "../questions/decision.ts";
import type { Input } from "../questions/input.ts";
import type { Service } from "../service.ts";
import { claimKey, findKey, renewLease } from "./keys.ts";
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
