import { type Sql, sql } from "../../store/sql.ts";
import { selectDecided } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";
import { countsOf, countWaiting, findInReview, reviewOf, WAITING } from "./reviews.ts";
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
    ? await hold(service, reviewer, sql`id = ${id}`)
    : ((await hold(service, reviewer, sql`review_place > ${after}`)) ??
      (await hold(service, reviewer, sql`review_place <= ${after}`)));
  await service.database.query`update credalgraph.questions set held_by = null
    where held_by = ${reviewer} and id is distinct from ${held}`;
  const chosen = id ?? held;
  const row = chosen ? await findInReview(service, chosen) : await nextWaiting(service, after);
  return {
    review: row ? reviewOf(service, row) : null,
    place: String(row?.place ?? 0),
    position: row ? (await countWaiting(service, row.place)) + 1 : 0,
    shared: row?.answer === null && !held,
    ...(await countsOf(service)),
  };
}

/** Holds the first free review that meets the condition, and gives its id. */
async function hold({ database, name }: PanelService, reviewer: string, condition: Sql) {
  const held = await database.first<{ id: string }>`
    update credalgraph.questions
    set held_by = ${reviewer}, held_until = now() + make_interval(secs => ${HOLD_SECONDS})
    where id = (
      select id from credalgraph.questions where panel_name = ${name} and ${WAITING} and ${condition}
        and (held_by is null or held_by = ${reviewer} or held_until < now())
      order by review_place limit 1 for no key update skip locked)
    returning id`;
  return held?.id;
}

async function nextWaiting(service: PanelService, place: string) {
  const from = (after: number) =>
    selectDecided(service, { where: WAITING, order: "review_place", after, limit: 1 });
  return (await from(Number(place)))[0] ?? (await from(0))[0];
}
