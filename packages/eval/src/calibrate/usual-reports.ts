import type { Profile } from "@credalgraph/core";
import { cached } from "@credalgraph/core/helpers";
import { modelChanges } from "@credalgraph/core/internal";
import { verdictOf } from "@credalgraph/core/kinds";
import { measureReports } from "../report-features.ts";
import type { Run } from "./examples.ts";

/** More would hardly make a shift show sooner. */
export const USUAL_ROWS = 5000;

/** How the profile's members reported in the run. `monitor` goes by it. */
export function usualReportsOf(profile: Profile, { examples, spare }: Run) {
  // The labelled rows alone may be few, or picked.
  const rows = [...examples, ...spare].filter((row) => !modelChanges(profile, row.members)[0]);
  const stride = Math.ceil(rows.length / USUAL_ROWS);
  const usual = new Map<string, NonNullable<Profile["usualReports"]>[number]>();
  // The alarms judge rows as if the certificate had not lapsed.
  const uncertified = { profile: { ...profile, certificate: null } };
  for (const row of rows.filter((_, i) => i % stride === 0)) {
    const verdict = verdictOf(row, uncertified);
    for (const { member, group, feature, level } of measureReports(profile, verdict, row.members)) {
      const key = `${group} ${feature} ${member}`;
      const { counts } = cached(usual, key, () => ({ member, group, feature, counts: {} }));
      counts[level] = (counts[level] ?? 0) + 1;
    }
  }
  return [...usual.values()];
}
