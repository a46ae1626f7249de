import { isDeepStrictEqual } from "node:util";
import type { Usage, Verdict } from "@credalgraph/core";
import { usageSince } from "@credalgraph/core/internal";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { promptly } from "../store/database.ts";
import { type Sql, sql } from "../store/sql.ts";
import { DEFAULT_PANEL } from "./panels.ts";
import { alarmsOf } from "./reviews/alarms.ts";
import { WAITING } from "./reviews/reviews.ts";
import { AlarmSchema } from "./reviews/schemas.ts";
import type { Service } from "./service.ts";

export type Metrics = ReturnType<typeof createMetrics>;

/** The default panel's series have no `panel`, as on a server with only one. */
const labelOf = (panel: string) => (panel === DEFAULT_PANEL ? {} : { panel });

function describe(registry: Registry, name: string, help: string, labelNames: string[]) {
  return { name: `credalgraph_${name}`, help, labelNames, registers: [registry] };
}

/** What this process has done. */
export function createMetrics() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter(describe(registry, name, help, ["panel", ...labelNames]));
  const verdicts = counter("verdicts_total", "Verdicts reached", "status", "reason");
  const reports = counter("reports_total", "Members' reports", "member", "status");
  const tokens = counter("tokens_total", "Tokens that members used", "direction");
  const byRoute = ["method", "route", "status"];
  const requests = new Histogram({
    ...describe(registry, "request_seconds", "Time to answer over HTTP", byRoute),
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

  return { registry, requests, countVerdict, countTokens };
}

/** The whole database's backlogs and alarms. What cannot be read has no series, not one that says all is well. */
export function addGauges({ database, panels, metrics: { registry } }: Service): void {
  function gauge(name: string, help: string, fill: (gauge: Gauge) => Promise<unknown>) {
    new Gauge({
      ...describe(registry, name, help, ["panel", "kind", "member"]),
      async collect() {
        // The other metrics matter most when the database is down.
        await fill(this).catch(() => this.reset());
      },
    });
  }
  const backlog = (condition: Sql) => async (series: Gauge) => {
    const rows = await promptly(database.query<{ panel: string; count: number }>`
      select panel_name as panel, count(*)::int from credalgraph.questions
      where ${condition} group by panel_name`);
    series.reset();
    for (const panel of panels.keys()) series.set(labelOf(panel), 0);
    for (const { panel, count } of rows) series.set(labelOf(panel), count);
  };

  const isPending = sql`due and job_id not in (select id from credalgraph.jobs where not complete)`;
  gauge("questions_pending", "Jobs' undecided questions", backlog(isPending));
  gauge("reviews_waiting", "Unanswered reviews", backlog(WAITING));
  gauge("alarm", "1 if the alarm has rung", async (series) => {
    const all = [...panels.values()];
    const read = await Promise.all(all.map((panel) => promptly(alarmsOf(panel)).catch(() => {})));
    series.reset();
    for (const [i, alarms] of read.entries()) {
      if (!alarms) continue;
      for (const kind of AlarmSchema.shape.kind.options) {
        const alarm = alarms.find((each) => each.kind === kind);
        const member = alarm?.member === undefined ? {} : { member: alarm.member };
        series.set({ ...labelOf(all[i]!.name), kind, ...member }, alarm ? 1 : 0);
      }
    }
  });
}
