import { isDeepStrictEqual } from "node:util";
import type { Usage, Verdict } from "@credalgraph/core";
import { usageSince } from "@credalgraph/core/internal";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { promptly, query, type Session } from "../store/database.ts";
import { DEFAULT_PANEL } from "./panels.ts";
import { type Alarm, AlarmSchema } from "./reviews/schemas.ts";

export type Metrics = ReturnType<typeof createMetrics>;

/** The default panel's series have no `panel`, as on a server with only one. */
const labelOf = (panel: string) => (panel === DEFAULT_PANEL ? {} : { panel });

/** Counters are this process's own. The backlogs and alarms are the whole database's. */
export function createMetrics(session: Session, panelNames: readonly string[]) {
  const registry = new Registry();
  const named = (name: string, help: string, ...labelNames: string[]) => {
    return { name: `credalgraph_${name}`, help, labelNames, registers: [registry] };
  };
  const byPanel = (name: string, help: string, ...labelNames: string[]) =>
    named(name, help, "panel", ...labelNames);
  const backlog = (name: string, help: string, condition: string) =>
    new Gauge({
      ...byPanel(name, help),
      async collect() {
        const sql = `select panel_name as panel, count(*)::int from credalgraph.questions
                     where ${condition} group by panel_name`;
        // The other metrics matter most when the database is down.
        const counting = promptly(query<{ panel: string; count: number }>(session, sql));
        const rows = await counting.catch(() => undefined);
        this.reset();
        if (!rows) return;
        for (const panel of panelNames) this.set(labelOf(panel), 0);
        for (const { panel, count } of rows) this.set(labelOf(panel), count);
      },
    });

  collectDefaultMetrics({ register: registry });
  backlog(
    "questions_pending",
    "Jobs' undecided questions",
    "due and job_id not in (select id from credalgraph.jobs where not complete)",
  );
  backlog("reviews_waiting", "Unanswered reviews", "review_place is not null and answer is null");
  const verdicts = new Counter(byPanel("verdicts_total", "Verdicts reached", "status", "reason"));
  const reports = new Counter(byPanel("reports_total", "Members' reports", "member", "status"));
  const tokens = new Counter(byPanel("tokens_total", "Tokens that members used", "direction"));
  const requests = new Histogram({
    ...named("request_seconds", "Time to answer over HTTP", "method", "route", "status"),
    buckets: [0.01, 0.05, 0.25, 1, 2.5, 5, 15, 60],
  });

  /** What the verdict took over from one that is already `counted` does not count again. */
  function countVerdict(panel: string, verdict: Verdict, counted?: Verdict): void {
    const label = labelOf(panel);
    verdicts.inc({ ...label, status: verdict.status, reason: verdict.reason });
    for (const report of verdict.members) {
      if (counted?.members.some((each) => isDeepStrictEqual(each, report))) continue;
      reports.inc({ ...label, member: report.id, status: report.status });
    }
    countTokens(panel, usageSince(verdict.usage, counted?.usage));
  }

  function countTokens(panel: string, usage: Usage): void {
    for (const direction of ["input", "output"] as const) {
      tokens.inc({ ...labelOf(panel), direction }, Math.max(0, usage[`${direction}Tokens`]));
    }
  }

  /** A panel whose alarms cannot be read has no series, rather than one that says all is well. */
  function gaugeAlarms(read: (panel: string) => Promise<Alarm[]>): void {
    new Gauge({
      ...byPanel("alarm", "1 if the alarm has rung", "kind", "member"),
      async collect() {
        const reading = panelNames.map((panel) => promptly(read(panel)).catch(() => undefined));
        const byName = await Promise.all(reading);
        this.reset();
        for (const [i, alarms] of byName.entries()) {
          if (!alarms) continue;
          for (const kind of AlarmSchema.shape.kind.options) {
            const alarm = alarms.find((each) => each.kind === kind);
            const member = alarm?.member === undefined ? {} : { member: alarm.member };
            this.set({ ...labelOf(panelNames[i]!), kind, ...member }, alarm ? 1 : 0);
          }
        }
      },
    });
  }

  return { registry, requests, countVerdict, countTokens, gaugeAlarms };
}
