import { randomUUID } from "node:crypto";
import type { PanelSettings } from "@credalgraph/agents";
import type { Poll, Verdict } from "@credalgraph/core";
import { persistently } from "../../store/database.ts";
import { sql } from "../../store/sql.ts";
import { hasReportsFor, narrowed } from "../panels.ts";
import { watchVerdict } from "../reviews/watch.ts";
import type { PanelService } from "../service.ts";
import { completeAudit } from "./audit.ts";
import { drawForAudit } from "./draw.ts";
import type { Request } from "./input.ts";

/** A question that is about to be asked. One that is not stored has only its request. */
export interface Pending {
  request: Request;
  id?: string;
  jobMetadata?: Request["metadata"];
  /** The reports so far of a worker that was cut short. */
  progress?: Poll | undefined;
  /** Of an earlier asking. `kept` is as much of its verdict as need not be asked for again. */
  earlier?: { audited: boolean; kept: Verdict | undefined } | undefined;
}

/** The columns that `pendingOf` reads. */
export const PENDING = sql`id, lease, audited, verdict::json, progress::json,
  (select settings::json from credalgraph.panels where id = panel_id) as "verdictBy",
  (select settings::json from credalgraph.panels where id = progress_panel_id) as "progressBy",
  (select metadata::json from credalgraph.jobs where id = job_id) as "jobMetadata"`;

export interface PendingRow extends Record<"verdictBy" | "progressBy", PanelSettings> {
  id: string;
  lease: string;
  audited: boolean;
  verdict: Verdict | null;
  progress: Poll | null;
  jobMetadata: Request["metadata"];
}

export function pendingOf({ panel }: PanelService, request: Request, row: PendingRow): Pending {
  const { id, audited, verdict, jobMetadata } = row;
  const reusable = <P extends Poll>(poll: P | null, then: PanelSettings) =>
    poll && hasReportsFor(then, panel.settings) ? narrowed(poll, panel.settings) : undefined;
  const earlier = verdict ? { audited, kept: reusable(verdict, row.verdictBy) } : undefined;
  return { request, id, jobMetadata, progress: reusable(row.progress, row.progressBy), earlier };
}

/** A question that may be asked again. What a person has answered is settled. */
export const IS_UNAVAILABLE = sql`(questions.status = 'unavailable' and questions.answer is null)`;

export const CLEAR_PENDING = sql`due = false, lease = null, leased_until = null, attempts = 0,
  progress = null, waiting_for = null`;

/** How long a caller's verdict waits for a database that is restarting. */
const STORE_WAIT_MS = 10_000;

/**
 * Counts a verdict, and stores it with its place in the review queue, in one statement. A question
 * that is not stored yet is stored only if a person must see it. Nobody need wait for `auditing`.
 */
export async function settle(
  service: PanelService,
  question: Pending,
  verdict: Verdict,
  signal?: AbortSignal,
) {
  const { database, name, panel } = service;
  const { request, earlier, id = randomUUID() } = question;
  const hasOwnInstructions =
    (request.instructions ?? panel.settings.instructions) !== panel.settings.instructions;
  service.metrics.countVerdict(name, verdict, earlier?.kept);
  watchVerdict(service, verdict, !earlier && !hasOwnInstructions);
  // A second draw would fill the sample with the questions that met an outage.
  const audited =
    earlier?.audited ?? drawForAudit(service, { ...question.jobMetadata, ...request.metadata });
  const needsReview = audited || verdict.status !== "accept";
  if (!needsReview && !question.id) return { reviewId: null };

  const columns = sql`verdict, status, panel_id, own_instructions, audited, decided_at, review_place`;
  const values = sql`${JSON.stringify(verdict)}, ${verdict.status}, ${service.panelId},
    ${hasOwnInstructions}, ${audited}, now()`;
  const newPlace = sql`nextval('credalgraph.review_places')`;
  const insert = () => database.query`
    insert into credalgraph.questions (id, panel_name, request, ${columns})
    values (${id}, ${name}, ${JSON.stringify(request)}, ${values}, ${newPlace}) on conflict do nothing`;
  // Only `unavailable` is ever replaced, so a question that was asked twice keeps its first verdict.
  const update = async () => {
    const place = sql`case when ${needsReview} then coalesce(review_place, ${newPlace}) end`;
    const settled = await database.first`
      update credalgraph.questions set (${columns}) = (${values}, ${place}), ${CLEAR_PENDING}
      where id = ${id} and (verdict is null or ${IS_UNAVAILABLE}) returning id`;
    if (!settled) await leaveAsItIs(service, id);
  };
  await persistently(signal ?? AbortSignal.timeout(STORE_WAIT_MS), question.id ? update : insert);
  const auditing = audited && service.finishBeforeClosing(completeAudit(service, id, verdict));
  return { reviewId: needsReview ? id : null, auditing };
}

/** Ends the asking of a question whose verdict is to stand. */
export async function leaveAsItIs({ database }: PanelService, id: string): Promise<void> {
  await database.query`update credalgraph.questions set ${CLEAR_PENDING} where id = ${id}`;
}
