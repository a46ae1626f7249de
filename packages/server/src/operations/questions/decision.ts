import type { PanelSettings } from "@credalgraph/agents";
import type { Poll, Verdict } from "@credalgraph/core";
import { isDrawnForAudit } from "@credalgraph/runs/internal";
import { query } from "../../store/database.ts";
import { hasReportsFor, narrowed } from "../panels.ts";
import { watchVerdict } from "../reviews/watch.ts";
import type { PanelService } from "../service.ts";
import type { Request } from "./input.ts";

export interface Decision {
  request: Request;
  verdict: Verdict;
  /** Drawn at random, whatever the verdict. */
  audited: boolean;
  needsReview: boolean;
}

/** What a stored question has from an earlier asking. */
export interface Earlier {
  audited: boolean;
  /** As much of its verdict as need not be asked for again. */
  kept: Verdict | undefined;
}

/** The columns that `earlierIn` reads, and their values. */
export const EARLIER = 'verdict, audited, panel_id as "panelId"';
export interface EarlierColumns {
  verdict: string | null;
  audited: boolean;
  panelId: string;
}

/** SQL for a question that may be asked again. What a person has answered is settled. */
export const IS_UNAVAILABLE = "(questions.status = 'unavailable' and questions.answer is null)";

export async function earlierIn(
  service: PanelService,
  row: EarlierColumns,
): Promise<Earlier | undefined> {
  if (row.verdict === null) return undefined;
  return {
    audited: row.audited,
    kept: await reusable(service, JSON.parse(row.verdict), row.panelId),
  };
}

/** The part of a stored poll that the present panel need not ask for again, if any. */
export async function reusable<P extends Poll>(service: PanelService, poll: P, panelId: string) {
  const now = service.panel.settings;
  return hasReportsFor(await settingsOf(service, panelId), now) ? narrowed(poll, now) : undefined;
}

export async function settingsOf(service: PanelService, id: string): Promise<PanelSettings> {
  if (id === service.panelId) return service.panel.settings;
  const sql = "select settings from credalgraph.panels where id = $1";
  const [row] = await query<{ settings: string }>(service.database, sql, id);
  return JSON.parse(row!.settings);
}

export function decisionOn(
  service: PanelService,
  request: Request,
  verdict: Verdict,
  earlier?: Earlier,
  jobMetadata?: Request["metadata"],
): Decision {
  service.metrics.countVerdict(service.name, verdict, earlier?.kept);
  watchVerdict(service, verdict, !earlier && !hasOwnInstructions(service, request));
  const metadata = { ...jobMetadata, ...request.metadata };
  const { certificate } = service.panel.settings.profile ?? {};
  // A second draw would fill the sample with the questions that met an outage.
  const audited =
    earlier?.audited ?? isDrawnForAudit({ metadata }, service.auditShare, certificate);
  return { request, verdict, audited, needsReview: audited || verdict.status !== "accept" };
}

const COLUMNS = "verdict, status, panel_id, own_instructions, audited, decided_at";
const VALUES = "$2, $3, $4, $5, $6, now()";
const NEW_PLACE = "nextval('credalgraph.review_places')";

/** SQL that clears the question's pending state. */
export const CLEAR_PENDING =
  "due = false, queued_as = null, leased_until = null, progress = null, waiting_for = null";

/**
 * Gives a stored question its verdict and its place in the review queue, in one statement. Only
 * `unavailable` is ever replaced, and so a question that was asked twice still has exactly one row.
 */
export async function settle(service: PanelService, id: string, decision: Decision): Promise<void> {
  const settled = await query(
    service.database,
    `update credalgraph.questions set (${COLUMNS}) = (${VALUES}), ${CLEAR_PENDING},
       review_place = case when $7 then coalesce(review_place, ${NEW_PLACE}) end
     where id = $1 and (verdict is null or ${IS_UNAVAILABLE}) returning id`,
    id,
    ...valuesOf(service, decision),
  );
  if (settled.length === 0) await leaveAsItIs(service, id);
}

/** Ends the asking of a question whose verdict is to stand. */
export async function leaveAsItIs({ database }: PanelService, id: string): Promise<void> {
  await query(database, `update credalgraph.questions set ${CLEAR_PENDING} where id = $1`, id);
}

/** Stores a question together with its verdict. It is safe to repeat. */
export async function storeSettled(service: PanelService, id: string, decision: Decision) {
  await query(
    service.database,
    `insert into credalgraph.questions (id, ${COLUMNS}, review_place, request, panel_name)
     values ($1, ${VALUES}, case when $7 then ${NEW_PLACE} end, $8, $9) on conflict do nothing`,
    id,
    ...valuesOf(service, decision),
    JSON.stringify(decision.request),
    service.name,
  );
}

function hasOwnInstructions({ panel }: PanelService, { instructions }: Request): boolean {
  return instructions !== undefined && instructions !== panel.settings.instructions;
}

function valuesOf(service: PanelService, decision: Decision) {
  const { request, verdict, audited, needsReview } = decision;
  const { panelId } = service;
  const ownInstructions = hasOwnInstructions(service, request);
  return [JSON.stringify(verdict), verdict.status, panelId, ownInstructions, audited, needsReview];
}
