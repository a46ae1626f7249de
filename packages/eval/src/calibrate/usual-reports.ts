import type { Profile } from "@credalgraph/core";
import { conclude } from "@credalgraph/core/internal";
import { measureReports } from "../report-features.ts";
import type { Calibration } from "./calibrate.ts";
import type { Examples } from "./examples.ts";

/** More would hardly make a shift show sooner. */
export const USUAL_ROWS = 5000;

/** Adds to the profile, if there is one, how its members reported in the run. `monitor` goes by it. */
export function withUsualReports(calibration: Calibration, run: Examples): Calibration {
  if (!calibration.profile) return calibration;
  const { profile } = calibration;
  // The labelled rows alone may be few, or picked.
  const rows = [...run.examples, ...run.spare];
  const stride = Math.ceil(rows.length / USUAL_ROWS);
  const usual = new Map<string, NonNullable<Profile["usualReports"]>[number]>();
  for (const row of rows.filter((_, i) => i % stride === 0)) {
    const verdict = conclude(row, { profile, onLapse: "warn" });
    for (const { level, ...series } of measureReports(profile, verdict, row.members)) {
      const key = JSON.stringify(series);
      if (!usual.has(key)) usual.set(key, { ...series, counts: {} });
      const { counts } = usual.get(key)!;
      counts[level] = (counts[level] ?? 0) + 1;
    }
  }
  return { ...calibration, profile: { ...profile, usualReports: [...usual.values()] } };
}
