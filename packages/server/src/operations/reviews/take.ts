import { query } from "../../store/database.ts";
import { selectDecided } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";
import { auditOf } from "./audit.ts";
import { countWaiting, findInReview, reviewOf, WAITING } from "./reviews.ts";
import type { Take, Taken } from "./schemas.ts";

/** Browsers run a hidden tab's timers once a minute, and it must still be able to renew. */
const HOLD_SECONDS = 90;

/**
 * Gives a reviewer the named review, or the next that nobody else has open, and holds it for them.
 * A hold only steers others away: where all are held one is shared, and anyone may answer.
 */
export async function takeReview(service: PanelService, take: Take): Promise<Taken> {
  const { reviewer, id, after = "0" } = take;
  const held = id
    ? await hold(service, reviewer, "id = $3", id)
    : ((await hold(service, reviewer, "review_place > $3", after)) ??
      (await hold(service, reviewer, "review_place <= $3", after)));
  await query(
    service.database,
    "update credalgraph.questions set held_by = null where held_by = $1 and id is distinct from $2",
    reviewer,
    held ?? null,
  );
  const chosen = id ?? held;
  const row = chosen ? await findInReview(service, chosen) : await nextWaiting(service, after);
  return {
    review: row ? reviewOf(service, row) : null,
    place: String(row?.place ?? 0),
    position: row ? (await countWaiting(service, row.place)) + 1 : 0,
    shared: row?.answer === null && !held,
    waiting: await countWaiting(service),
    audit: await auditOf(service),
  };
}

/** Holds the first free review that meets the condition, and gives its id. */
async function hold(service: PanelService, reviewer: string, condition: string, value: string) {
  const [held] = await query<{ id: string }>(
    service.database,
    `update credalgraph.questions set held_by = $2, held_until = now() + interval '${HOLD_SECONDS} s'
     where id = (
       select id from credalgraph.questions
       where ${WAITING} and ${condition} and (held_by is null or held_by = $2 or held_until < now())
       order by review_place limit 1 for no key update skip locked)
     returning id`,
    ...[service.name, reviewer, value],
  );
  return held?.id;
}

async function nextWaiting(service: PanelService, place: string) {
  const from = (after: number) =>
    selectDecided(service, { where: WAITING, order: "review_place", after, limit: 1 });
  return (await from(Number(place)))[0] ?? (await from(0))[0];
}
