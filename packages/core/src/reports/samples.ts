import type { Frame } from "../belief/checks.ts";
import type { Report } from "./report.ts";

/** The answer of one run of a solver. Null if it gave none. */
export type Sample = string | null;

/**
 * Each candidate's share of the runs. A run that gave no candidate goes to none-of-these, since
 * leaving it out or spreading it would raise the leader's share.
 */
export function frequencies({ candidates, noneOfThese }: Frame, samples: readonly Sample[]) {
  const counts = candidates.map(() => 0);
  for (const sample of samples) {
    const index = sample === null ? -1 : candidates.indexOf(sample);
    counts[index >= 0 ? index : candidates.indexOf(noneOfThese!)]!++;
  }
  return counts.map((count) => count / samples.length);
}

export function samplesIn(report: Report): Sample[] | undefined {
  return report.status === "ok" ? report.samples : undefined;
}

/** Unlike one stated distribution, a solver's runs can disagree with each other. */
export function isLoneSolver(reports: readonly Report[]): boolean {
  const [report] = reports;
  if (reports.length !== 1 || report?.status !== "ok") return false;
  const { samples = [] } = report.byLevel ?? report.byOrder?.[0] ?? report;
  return samples.length > 1;
}
