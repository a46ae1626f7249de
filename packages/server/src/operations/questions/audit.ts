// An audited question is put to the whole panel, so that its label can calibrate any other.
import type { PanelOptions, VerdictContext } from "@credalgraph/agents";
import type { MeteredAudit } from "@credalgraph/agents/internal";
import type { Verdict } from "@credalgraph/core";
import type { PanelService } from "../service.ts";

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

/** Asks the members that a stored verdict did not need. It never rejects. */
export async function completeAudit(service: PanelService, id: string, verdict: Verdict) {
  const context = contexts.get(verdict);
  if (!context) return;
  try {
    const { settings, reports, spent } = (await context.audit()) as MeteredAudit;
    for (const { usage } of spent) service.metrics.countTokens(service.name, usage);
    const isKnown = reports.every((report) => verdict.members.includes(report));
    const whole = isKnown ? null : JSON.stringify({ members: settings.members, reports });
    await service.database.query`update credalgraph.questions set whole_panel = ${whole}
      where id = ${id} and verdict = ${JSON.stringify(verdict)}`;
  } catch (error) {
    service.log("An audit was not completed", error);
  }
}
