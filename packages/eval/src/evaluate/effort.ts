import type { Profile, Report, Usage } from "@credalgraph/core";
import { largest, quantile, sum } from "@credalgraph/core/helpers";
import { askingOrder, totalUsage } from "@credalgraph/core/internal";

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

  /** `profile` is the one that the reports were asked under. */
  add(
    reports: readonly Report[],
    profile?: Profile,
    usage = totalUsage(reports.map((each) => each.usage)),
  ): void {
    this.#rows++;
    const timed = reports.filter(({ latencyMs }) => latencyMs !== undefined);
    if (timed.length > 0) this.#latencies.push(latencyOf(timed, profile));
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

/** The members of a stage are asked side by side, and the stages in turn. */
function latencyOf(reports: readonly Report[], profile: Profile | undefined): number {
  const stages = profile?.cascade
    ? askingOrder(profile).map(({ members }) => reports.filter(({ id }) => members.includes(id)))
    : [reports];
  return sum(stages.map((stage) => largest([0, ...stage.map(({ latencyMs }) => latencyMs!)])));
}
