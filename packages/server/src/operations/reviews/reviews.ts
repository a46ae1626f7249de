import { reviewedValue } from "@credalgraph/agents/internal";
import { askingOrder } from "@credalgraph/core/internal";
import { sql } from "../../store/sql.ts";
import { notFound } from "../errors.ts";
import { type Decided, type Selection, selectDecided } from "../questions/decided.ts";
import { inputOf } from "../questions/input.ts";
import type { PanelService } from "../service.ts";
import { alarmsOf } from "./alarms.ts";
import { auditOf } from "./audit.ts";
import type { PageQuery, PanelStatus, Review, ReviewPage } from "./schemas.ts";
import { matching } from "./search.ts";

export const WAITING = sql`review_place is not null and answer is null`;

/**
 * What waits for a person, oldest first, or what has been answered, latest first. Answering items
 * does not shift the later pages.
 */
export async function listReviews(service: PanelService, page: PageQuery): Promise<ReviewPage> {
  const selection: Selection =
    page.status === "waiting"
      ? { where: WAITING, order: "review_place" }
      : { where: matching(page.search ?? ""), order: "answer_place desc" };
  const from = (after: number | undefined, limit: number) =>
    selectDecided(service, { ...selection, after, limit });
  const rows = await from(Number(page.after) || undefined, page.limit);
  const end = rows.at(-1)?.place;
  const hasMore = end !== undefined && (await from(end, 1)).length > 0;
  const reviews = rows.map((row) => reviewOf(service, row));
  return { reviews, next: hasMore ? String(end) : null, ...(await countsOf(service)) };
}

/** One panel at a time, so that a server with many does not take every connection. */
export async function overviewOf(panels: Iterable<PanelService>): Promise<PanelStatus[]> {
  const statuses: PanelStatus[] = [];
  for (const panel of panels)
    statuses.push({ name: panel.name, ...(await countsOf(panel)), alarms: await alarmsOf(panel) });
  return statuses;
}

export async function countsOf(service: PanelService) {
  return { waiting: await countWaiting(service), audit: await auditOf(service) };
}

export async function countWaiting(service: PanelService, before = Number.MAX_SAFE_INTEGER) {
  const row = await service.database.first<{ count: number }>`
    select count(*)::int from credalgraph.questions
    where panel_name = ${service.name} and ${WAITING} and review_place < ${before}`;
  return row!.count;
}

export async function findInReview(service: PanelService, id: string): Promise<Decided> {
  const [row] = await selectDecided(service, { where: sql`id = ${id}`, order: "review_place" });
  if (!row) throw notFound("review");
  return row;
}

export function reviewOf({ name }: PanelService, row: Decided): Review {
  const { id, answer, history, audited, jobId, request, candidates, verdict } = row;
  const { profile } = row.panel;
  return {
    id,
    panel: name,
    status: answer === null ? "waiting" : "answered",
    answer,
    value: reviewedValue(verdict, answer),
    history,
    audited,
    createdAt: row.createdAt.toISOString(),
    answeredAt: answer === null ? null : history.at(-1)!.at,
    job: jobId ? { id: jobId, questionId: request.id! } : null,
    ...inputOf(request),
    metadata: request.metadata,
    shown: { instructions: request.instructions ?? row.panel.instructions, candidates },
    stages: profile?.cascade && askingOrder(profile).map(({ members }) => members),
    verdict,
  };
}
