// An audited question is put to the whole panel, so that its label can calibrate any other.
import type { PanelOptions, VerdictContext } from "@credalgraph/agents";
import type { MeteredAudit } from "@credalgraph/agents/internal";
import type { Verdict } from "@credalgraph/core";
import { query } from "../../store/database.ts";
import type { PanelService } from "../service.ts";
import type { Decision } from "./decision.ts";

const contexts = new WeakMap<Verdict, VerdictContext>();

/** The same panel, whose verdicts can be audited afterwards. */
export function auditable(options: PanelOptions): PanelOptions {
  const { onVerdict = () => {} } = options;
  if (typeof onVerdict !== "function") return options;
  return {
    ...options,
    onVerdict(verdict, context) {
      contexts.set(verdict, context);
      return onVerdict(verdict, context);
    },
  };
}

/** Asks the members that a stored verdict did not need. Nobody need wait for it, and it never rejects. */
export async function completeAudit(service: PanelService, id: string, decision: Decision) {
  const { verdict, audited } = decision;
  const context = contexts.get(verdict);
  if (!audited || !context) return;
  const complete = async () => {
    const { settings, reports, spent } = (await context.audit()) as MeteredAudit;
    for (const { usage } of spent) service.metrics.countTokens(service.name, usage);
    const isKnown = reports.every((report) => verdict.members.includes(report));
    const whole = isKnown ? null : JSON.stringify({ members: settings.members, reports });
    const sql = "update credalgraph.questions set whole_panel = $2 where id = $1 and verdict = $3";
    await query(service.database, sql, id, whole, JSON.stringify(verdict));
  };
  const audit = complete().catch((error) => service.log("An audit was not completed", error));
  service.audits.add(audit);
  await audit;
  service.audits.delete(audit);
}
