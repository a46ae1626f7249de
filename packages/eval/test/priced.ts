import type { RunRow } from "@credalgraph/runs";

/** The rows with one call from each member that has a price here. Each takes 100 ms. */
export function priced(rows: readonly RunRow[], prices: Record<string, number>): RunRow[] {
  return rows.map((row) => ({
    ...row,
    members: row.members.map((report) => {
      const usage = { calls: 1, inputTokens: 0, outputTokens: 0, cost: prices[report.id] ?? null };
      return { ...report, usage, latencyMs: 100 };
    }),
  }));
}
