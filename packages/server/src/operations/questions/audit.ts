// An audited question is put to the whole panel, so that its label can calibrate any other.
import type { Audit, PanelOptions } from "@credalgraph/agents";
import type { MeteredAudit } from "@credalgraph/agents/internal";
import type { Usage, Verdict } from "@credalgraph/core";
import type { PanelService } from "../service.ts";

const audits = new WeakMap<Verdict, () => Promise<Audit>>();

/**
 * The same panel, whose verdicts can be audited afterwards. The server and the panel's own observer
 * share one audit of a verdict, and `count` is told what it spent, whichever of them started it.
 */
export function auditable(options: PanelOptions, count: (usage: Usage) => void): PanelOptions {
  const { onVerdict = () => {} } = options;
  if (typeof onVerdict !== "function") return options;
  return {
    ...options,
    onVerdict(verdict, context) {
      const start = async () => {
        const whole = (await context.audit()) as MeteredAudit;
        for (const { usage } of whole.spent) count(usage);
        return whole;
      };
      let started: Promise<Audit> | undefined;
      const audit = () => (started ??= start());
      audits.set(verdict, audit);
      return onVerdict(verdict, { ...context, audit });
    },
  };
}

/** Asks the members that a stored verdict did not need. It never rejects. */
export async function completeAudit(service: PanelService, id: string, verdict: Verdict) {
  const audit = audits.get(verdict);
  if (!audit) return;
  try {
    const { settings, reports } = await audit();
    const isKnown = reports.every((report) => verdict.members.includes(report));
    const whole = isKnown ? null : JSON.stringify({ members: settings.members, reports });
    await service.database.query`update credalgraph.questions set whole_panel = ${whole}
      where id = ${id} and verdict = ${JSON.stringify(verdict)}`;
  } catch (error) {
    service.log("An audit was not completed", error);
  }
}
