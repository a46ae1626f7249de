// Whoever asks a stored question holds a lease on it. If that process dies, the lease runs out.
import { sql } from "../../store/sql.ts";
import type { PanelService } from "../service.ts";

const RENEWAL_MS = 2000;

export const LEASE_END = sql`now() + interval '10 seconds'`;
export const IS_LEASED = sql`coalesce(questions.leased_until > now(), false)`;
export const TAKE_LEASE = sql`lease = gen_random_uuid(), leased_until = ${LEASE_END}`;

/** The question, unless it has since been cancelled, decided or taken over. */
export const isHeld = ({ id, lease }: Lease) => sql`id = ${id} and lease = ${lease}`;

type Lease = Record<"id" | "lease", string>;

/** Renews a lease until the function that it gives is called. */
export function keepLease({ database, log }: PanelService, lease: Lease, onLost = () => {}) {
  async function renew() {
    const held = await database.first`
      update credalgraph.questions set leased_until = ${LEASE_END} where ${isHeld(lease)} returning id`;
    if (!held) onLost();
  }
  const timer = setInterval(
    () => renew().catch((error) => log("A lease lapsed", error)),
    RENEWAL_MS,
  );
  return () => clearInterval(timer);
}
