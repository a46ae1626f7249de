import type { Report, Usage } from "@credalgraph/core";
import { largest, totalUsage } from "@credalgraph/core/internal";
import { quantile } from "../metrics/order.ts";

export interface Effort {
  usage: Usage;
  /** Null unless every token has a price. */
  costPerRow: number | null;
  /** Null if the run records none. */
  latencyMs: { median: number; p95: number } | null;
}

/** Adds up what rows cost and how long they took. */
export class EffortTotal {
  #rows = 0;
  readonly #latencies: number[] = [];
  #usage = totalUsage([]);

  /** Members are asked side by side, so a row takes as long as the slowest. */
  add(reports: readonly Report[], usage = totalUsage(reports.map((each) => each.usage))): void {
    this.#rows++;
    const times = reports.flatMap(({ latencyMs }) => latencyMs ?? []);
    if (times.length > 0) this.#latencies.push(largest(times));
    this.#usage = totalUsage([this.#usage, usage]);
  }

  read(): Effort {
    const [usage, times] = [this.#usage, this.#latencies];
    return {
      usage,
      costPerRow: usage.cost === null ? null : usage.cost / this.#rows,
      latencyMs:
        times.length > 0 ? { median: quantile(times, 0.5), p95: quantile(times, 0.95) } : null,
    };
  }
}
