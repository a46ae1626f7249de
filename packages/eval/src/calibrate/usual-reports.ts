import type { Profile } from "@credalgraph/core";
import { replayRow } from "@credalgraph/runs/internal";
import { measureReports } from "../report-features.ts";
import type { Examples } from "./examples.ts";

/** More would hardly make a shift show sooner. */
export const USUAL_ROWS = 5000;

/** The profile, with counts of how its members reported in the run, for `monitor` to go by. */
export function withUsualReports(profile: Profile, run: Examples): Profile {
  // The labelled rows alone may be few, or picked.
  const rows = [...run.examples, ...run.spare];
  const usual = new Map<string, NonNullable<Profile["usualReports"]>[number]>();
  const stride = Math.ceil(rows.length / USUAL_ROWS);
  for (const row of rows.filter((_, i) => i % stride === 0)) {
    const verdict = replayRow(row, { profile });
    for (const { member, feature, level } of measureReports(verdict, profile.members)) {
      const key = `${feature} ${member}`;
      if (!usual.has(key)) usual.set(key, { member, feature, counts: {} });
      const { counts } = usual.get(key)!;
      counts[level] = (counts[level] ?? 0) + 1;
    }
  }
  return { ...profile, usualReports: [...usual.values()] };
}
