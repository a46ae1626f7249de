import type { Verdict } from "@credalgraph/core";
import { query } from "../../store/database.ts";
import type { Service } from "../service.ts";
import type { Input } from "./input.ts";

export interface Decision {
  input: Input;
  verdict: Verdict;
  /** Drawn at random, whatever the verdict. */
  audited: boolean;
  needsReview: boolean;
}

export async function decide(service: Service, input: Input, signal?: AbortSignal) {
  return decisionOn(service, input, await service.panel.invoke(input, { signal }));
}

export function decisionOn(service: Service, input: Input, verdict: Verdict): Decision {
  service.metrics.countVerdict(verdict);
  const audited = Math.random() < service.auditShare;
  return { input, verdict, audited, needsReview: audited || verdict.status !== "accept" };
}

const COLUMNS = "verdict, status, panel_id, own_instructions, audited, review_place, decided_at";
const VALUES =
  "$2, $3, $4, $5, $6, case when $7 then nextval('credalgraph.review_places') end, now()";

/**
 * Gives a stored question its verdict and its place in the review queue, in one statement. The
 * first to do so wins, and so a question that was asked twice still has exactly one row.
 */
export async function settle(service: Service, id: string, decision: Decision): Promise<void> {
  await query(
    service.database,
    `update credalgraph.questions set (${COLUMNS}, progress) = (${VALUES}, null)
     where id = $1 and verdict is null`,
    id,
    ...valuesOf(service, decision),
  );
}

/** Stores a question together with its verdict. It is safe to repeat. */
export async function storeSettled(service: Service, id: string, decision: Decision) {
  await query(
    service.database,
    `insert into credalgraph.questions (id, ${COLUMNS}, request) values ($1, ${VALUES}, $8)
     on conflict do nothing`,
    id,
    ...valuesOf(service, decision),
    JSON.stringify(decision.input),
  );
}

function valuesOf({ panel, panelId }: Service, { input, verdict, audited, needsReview }: Decision) {
  const { instructions } = panel.settings;
  const ownInstructions = (input.instructions ?? instructions) !== instructions;
  return [JSON.stringify(verdict), verdict.status, panelId, ownInstructions, audited, needsReview];
}
