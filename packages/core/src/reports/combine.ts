import type { Belief } from "../belief/belief.ts";
import type { Frame } from "../belief/checks.ts";
import { type CredalSet, credalSet } from "../belief/credal-set.ts";
import { probabilityIntervals } from "../belief/intervals.ts";
import { possibility } from "../belief/possibility.ts";
import { InputError, quote } from "../errors.ts";
import { boundsOf } from "../measures/bounds.ts";
import { byColumn, largest, smallest } from "../numbers.ts";
import type { UsableReport } from "./report.ts";

/** One belief that holds every report's, so that another report can only widen it. */
export function combine<C extends string>(
  frame: Frame<C>,
  reports: readonly UsableReport[],
): Belief<C> {
  const kind = beliefKindOf(reports[0]!);
  const odd = reports.find((report) => beliefKindOf(report) !== kind);
  if (odd) {
    const ids = `${quote(reports[0]!.id)} and ${quote(odd.id)}`;
    throw new InputError("invalid-report", `${ids} use different methods. Use one for all.`);
  }
  switch (kind) {
    case "credal":
      return distributionsOf(frame, reports);
    case "intervals": {
      const tightened = each(reports, ({ lower = [], upper = [] }) =>
        boundsOf(probabilityIntervals({ ...frame, lower, upper })),
      );
      const side = (name: "lower" | "upper") => tightened.map((row) => row.map((b) => b[name]));
      const [lower, upper] = [byColumn(side("lower"), smallest), byColumn(side("upper"), largest)];
      return { ...frame, kind, lower, upper };
    }
    case "possibility": {
      const scaled = each(
        reports,
        (report) => possibility({ ...frame, possibility: report.possibility! }).possibility,
      );
      return { ...frame, kind, possibility: byColumn(scaled, largest) };
    }
  }
}

export function distributionsOf<C extends string>(
  frame: Frame<C>,
  reports: readonly UsableReport[],
): CredalSet<C> {
  const members = reports.map(({ id, probabilities }) => [id, probabilities!] as const);
  return credalSet({ ...frame, members: Object.fromEntries(members) });
}

function beliefKindOf(report: UsableReport): Belief["kind"] {
  if (report.lower || report.upper) return "intervals";
  return report.possibility ? "possibility" : "credal";
}

/** Maps the reports, and names the member in any complaint. */
function each<T>(reports: readonly UsableReport[], read: (report: UsableReport) => T): T[] {
  return reports.map((report) => {
    try {
      return read(report);
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      throw new InputError(error.code, `Member ${quote(report.id)}: ${error.message}`);
    }
  });
}
