// Jobs take turns: a worker leases a few questions of one, and goes on to the job with the next id.
// So no job waits for another to finish, and a turn costs no more under 50,000 questions than under 50.
import type { PanelSettings } from "@credalgraph/agents";
import { quote } from "@credalgraph/core/helpers";
import { sql } from "../../store/sql.ts";
import { isSamePanel } from "../panels.ts";
import { PENDING, type PendingRow } from "../questions/decision.ts";
import { IS_LEASED, TAKE_LEASE } from "../questions/lease.ts";
import type { PanelService } from "../service.ts";

export type Claim = PendingRow & { jobId: string; request: string; attempts: number };

const BEFORE_ALL = "00000000-0000-0000-0000-000000000000";
/**
 * A question that has been cut short this often is a suspect. A worker holds one suspect at a time,
 * so that a question which kills it does not use up the attempts of those beside it.
 */
const SUSPECT_AFTER = 5;

/** Leases up to `room` questions, of the first job `after` this one that has any. It skips those `held`. */
export async function takeTurn(
  service: PanelService,
  room: number,
  held: Claim[],
  after = BEFORE_ALL,
): Promise<Claim[]> {
  const { database, name } = service;
  const heldIds = held.map(({ id }) => id);
  const holdsSuspect = held.some(({ attempts }) => attempts > SUSPECT_AFTER);
  for (let job = await nextJob(service, after); job; job = await nextJob(service, job.id)) {
    if (!job.complete) continue;
    const free = sql`select id, attempts >= ${SUSPECT_AFTER} as is_suspect from credalgraph.questions
      where due and panel_name = ${name} and job_id = ${job.id} and not ${IS_LEASED}
        and id <> all(${heldIds}) and not (${holdsSuspect} and attempts >= ${SUSPECT_AFTER})
      order by position limit ${room} for no key update skip locked`;
    const claims = await database.query<Claim>`
      with free as (${free})
      update credalgraph.questions set ${TAKE_LEASE}, attempts = attempts + 1 where id = any(array(
        select id from free where not is_suspect union all (select id from free where is_suspect limit 1)))
      returning job_id as "jobId", request, attempts, ${PENDING}`;
    if (claims.length === 0) continue;
    if (job.takenBy && !isSamePanel(job.takenBy, service.panel.settings)) {
      const fix = `Give every process the same settings for ${quote(name)}, or a job's rows will mix panels.`;
      service.log("This panel differs from the one that took the job", fix);
    }
    return claims;
  }
  return after === BEFORE_ALL ? [] : takeTurn(service, room, held);
}

/** Of those with questions due. `takenBy` is null if this very panel took it. */
function nextJob({ database, name, panelId }: PanelService, after: string) {
  return database.first<{ id: string; complete: boolean; takenBy: PanelSettings | null }>`
    select id, complete,
      (select settings::json from credalgraph.panels where id = panel_id and id <> ${panelId}) as "takenBy"
    from credalgraph.jobs where id = (
      select job_id from credalgraph.questions
      where due and panel_name = ${name} and job_id > ${after} order by job_id limit 1)`;
}
