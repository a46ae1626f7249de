import type { Verdict } from "@credalgraph/core";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { query, type Session } from "../store/database.ts";

export type Metrics = ReturnType<typeof createMetrics>;

/** Counters are this process's own. The two backlogs are the whole database's. */
export function createMetrics(session: Session) {
  const registry = new Registry();
  const named = (name: string, help: string, ...labelNames: string[]) => {
    return { name: `credalgraph_${name}`, help, labelNames, registers: [registry] };
  };
  const backlog = (name: string, help: string, condition: string) =>
    new Gauge({
      ...named(name, help),
      async collect() {
        const sql = `select count(*)::int from credalgraph.questions where ${condition}`;
        // The other metrics matter most when the database is down.
        const [row] = await query<{ count: number }>(session, sql).catch(() => []);
        if (row) this.set(row.count);
        else this.remove();
      },
    });

  collectDefaultMetrics({ register: registry });
  backlog(
    "questions_pending",
    "Jobs' undecided questions",
    "job_id is not null and verdict is null",
  );
  backlog("reviews_waiting", "Unanswered reviews", "review_place is not null and answer is null");
  const verdicts = new Counter(named("verdicts_total", "Verdicts reached", "status", "reason"));
  const reports = new Counter(named("reports_total", "Members' reports", "member", "status"));
  const tokens = new Counter(named("tokens_total", "Tokens that members used", "direction"));
  const requests = new Histogram({
    ...named("request_seconds", "Time to answer over HTTP", "method", "route", "status"),
    buckets: [0.01, 0.05, 0.25, 1, 2.5, 5, 15, 60],
  });

  function countVerdict({ status, reason, members, usage }: Verdict): void {
    verdicts.inc({ status, reason });
    for (const report of members) reports.inc({ member: report.id, status: report.status });
    tokens.inc({ direction: "input" }, usage.inputTokens);
    tokens.inc({ direction: "output" }, usage.outputTokens);
  }

  return { registry, requests, countVerdict };
}
