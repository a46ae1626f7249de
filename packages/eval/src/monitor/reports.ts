import type { Profile } from "@credalgraph/core";
import { describeChange, type modelChanges } from "@credalgraph/core/internal";
import type { Measurement } from "../report-features.ts";
import type { Finding } from "./alarm.ts";
import { findShift, type Series, startSeries } from "./shift.ts";

/** What the alarms that need no label take from a verdict. */
export interface Observation {
  changes: ReturnType<typeof modelChanges>;
  measurements: Measurement[];
}

/** What those alarms remember. Plain JSON, so that a server can store it. Each rings only once. */
export interface ReportWatch {
  /** Null once the shift alarm has rung. */
  series: Series[] | null;
  hasModelChanged: boolean;
}

export function startReportWatch(profile: Profile): ReportWatch {
  return { series: startSeries(profile), hasModelChanged: false };
}

/** Takes in the next verdict, and gives the alarms that it sets off. */
export function watchReports(watch: ReportWatch, observation: Observation): Finding[] {
  const found: Finding[] = [];
  const [change] = observation.changes;
  if (change && !watch.hasModelChanged) {
    watch.hasModelChanged = true;
    found.push({ kind: "model", ...change, message: describeChange(change) });
  }
  const shift = watch.series && findShift(watch.series, observation.measurements);
  if (shift) {
    watch.series = null;
    found.push(shift);
  }
  return found;
}
