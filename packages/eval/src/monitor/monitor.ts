import type { Profile } from "@credalgraph/core";
import { checkOptionNames, invalidOptions, quote } from "@credalgraph/core/helpers";
import {
  checkProfile,
  modelChanges,
  profileIdOf,
  voidedCertificate,
} from "@credalgraph/core/internal";
import { otherUnit } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import type { Rows } from "@credalgraph/runs/internal";
import { LabelMatches, NO_GROUPS, parseRows, replayRow } from "@credalgraph/runs/internal";
import { describeSkips, findSkips } from "../calibrate/skips.ts";
import { whyNotFair } from "../fair-sample.ts";
import { counted } from "../format.ts";
import { measureReports } from "../report-features.ts";
import { type Judged, trialsOf } from "../risks/groups.ts";
import { countOverall, countTrial } from "../risks/tally.ts";
import { canBeChecked, outcomeOf } from "../risks/truth.ts";
import { type Selection, selectRows } from "../select-rows.ts";
import type { Alarm, Finding } from "./alarm.ts";
import { errorTest, firstError } from "./error.ts";
import { startReportWatch, watchReports } from "./reports.ts";

const GROWTH_BETWEEN_LOOKS = 1.05;

type Place = { id: string; time?: string | undefined };

export interface MonitorOptions extends Selection {
  /** From `calibrate`. Each row is decided with it. */
  profile: Profile;
  /** Called as each alarm rings, for rows that may never end. */
  onAlarm?: ((alarm: Alarm) => void) | undefined;
}

/** What `monitor` found in a run. Plain JSON. */
export interface Monitoring {
  /** The first to ring. */
  alarm: Alarm | null;
  /** The first of each kind, in the order that they rang. */
  alarms: Alarm[];
  rows: number;
  /** The accepted answers, or groups with one, that were held to the promise, and the wrong ones. */
  checked: { accepted: number; wrong: number };
  /** The questions that the labels pass over, if there are any. They are not checked. */
  skipped?: number;
  certificate: Profile["certificate"];
  /** What could not be watched, and why. */
  warnings: string[];
}

/**
 * Reads a run in order, and raises an alarm when the error is over the profile's promise, when a
 * member's reports shift, or when a served model changes. However often it is run on a growing
 * run that is healthy, the chance that it ever raises one is at most 10%. It calls no model.
 *
 * @example
 * const { alarm } = await monitor(readRun("live.jsonl"), { profile });
 * if (alarm) console.error(`Row ${alarm.id}: ${alarm.message}`);
 */
export async function monitor(run: Rows, options: MonitorOptions): Promise<Monitoring> {
  if (!options?.profile) throw invalidOptions("Give monitor its options, as in { profile }.");
  checkOptionNames("monitor", options, ["profile", "onAlarm", "panel", "groupBy"]);
  const profile = checkProfile(options.profile);
  const { certificate } = profile;
  // Naming `minLower` sets aside any costs that a row recorded: the promise is about this gate.
  // The alarms judge it as if it had not lapsed.
  const deciding = { profile, gate: { minLower: profile.gate.minLower }, onLapse: "warn" } as const;
  const watch = startReportWatch(profile);
  let testError = certificate && errorTest(certificate);
  const alarms: Alarm[] = [];
  const overall = countOverall(certificate?.tolerance ?? profile.tolerance, certificate?.schemaId);
  const leftOut = { labels: 0, reports: 0 };
  const labels = new LabelMatches();
  const skips = findSkips(({ id }) => id);
  const otherUnits = new Set<string>();
  const grouped: (Judged & Place)[] = [];
  let [rows, hasAuditMarks, nextLook] = [0, false, 0];

  function ring(finding: Finding, { id, time }: Place): void {
    if (finding.kind === "error") testError = null;
    const alarm = { ...finding, id, ...(time !== undefined && { time }) };
    alarms.push(alarm);
    options.onAlarm?.(alarm);
  }

  // Groups overlap, and nothing marks the end of one, so they are tested afresh as the run grows.
  function testGroups(): void {
    const found = testError && firstError(certificate!, grouped);
    if (found) ring(found.finding, found.last);
    nextLook = grouped.length * GROWTH_BETWEEN_LOOKS;
  }

  for await (const row of selectRows(parseRows(run), options, { profileOf: () => profile })) {
    rows++;
    const mismatch = otherUnit(profile, row);
    if (mismatch) {
      otherUnits.add(`Some rows were not watched. ${mismatch}`);
      continue;
    }
    const verdict = replayRow(row, deciding);
    const { cause, message } = verdict.lapse ?? {};
    // Another model has an alarm of its own.
    if (message && cause !== "model") otherUnits.add(`Some rows are out of scope. ${message}`);
    const isComparable = wasAskedAlike(row, profile);
    leftOut.reports += Number(!isComparable);
    const measurements = isComparable ? measureReports(profile, verdict, row.members) : [];
    const changes = modelChanges(profile, row.members);
    for (const finding of watchReports(watch, { changes, measurements })) ring(finding, row);

    skips.add(row);
    // Outside a random sample, it is the complaints that get a label.
    hasAuditMarks ||= row.audit !== undefined;
    const isSampled = !hasAuditMarks || row.audit === true;
    if (isSampled) labels.add(row, row.answer);
    else leftOut.labels += Number(row.answer !== undefined);
    const isChecked = isSampled && canBeChecked(row, certificate?.reference);
    const outcome = isChecked ? outcomeOf(row, verdict, certificate?.reference) : undefined;
    if (certificate?.groupBy) {
      grouped.push({ id: row.id, time: row.time, group: row.group, isChecked, outcome });
      if (options.onAlarm && grouped.length >= nextLook) testGroups();
    } else if (outcome) {
      countTrial([overall], [outcome]);
      const finding = testError?.([outcome]);
      if (finding) ring(finding, row);
    }
  }
  testGroups();
  for (const { trial } of trialsOf(grouped)) countTrial([overall], trial);
  const { risk, ...checked } = overall;
  const skipped = skips.list();
  const warnings = [
    describeSkips(skipped, "They are not checked, so the true error may be higher."),
    labels.warning() ?? [],
    ...otherUnits,
    groupingMissed(profile, grouped, options),
    blindSpots(profile, checked.accepted, leftOut),
  ].flat();
  const counts = { rows, checked, ...(skipped.length > 0 && { skipped: skipped.length }) };
  return { alarm: alarms[0] ?? null, alarms, ...counts, certificate, warnings };
}

/** Whether the row holds every report that the profile asks for, or lacks one only by failure. */
function wasAskedAlike(row: RunRow, profile: Profile): boolean {
  const { panel, verdict } = row;
  if (row.audit || !panel) return true;
  if (!panel.profile?.cascade) return !whyNotFair(row);
  const recordedId = verdict?.certificate?.profileId ?? profileIdOf(panel.profile);
  return recordedId === profileIdOf(profile) && !voidedCertificate(panel);
}

function groupingMissed({ certificate }: Profile, rows: Judged[], { groupBy }: Selection) {
  if (!certificate?.groupBy) {
    if (groupBy === undefined || groupBy === NO_GROUPS) return [];
    return "The profile promises nothing of groups, so rows are counted. Calibrate again for that.";
  }
  if (rows.some(({ group }) => group !== undefined)) return [];
  return `The promise is on groups by ${quote(certificate.groupBy)}, but each row here stands alone.`;
}

function blindSpots(
  { certificate, usualReports }: Profile,
  checked: number,
  leftOut: { labels: number; reports: number },
): string[] {
  const hasReference = certificate?.reference !== undefined;
  return [
    !certificate &&
      "The profile promises no error, so none is watched. Calibrate with --max-error.",
    certificate &&
      checked === 0 &&
      `No accepted answer could be checked, so the error is not watched. ${hasReference ? "Record with an `audit` share." : `Label the audited ${certificate.groupBy ? "groups in full" : "rows"}, or any at random if there is no audit.`}`,
    !usualReports &&
      "The profile does not say how its members usually report, so a shift shows only if it begins well into this run. Calibrate again to see one that was there from the start.",
    !hasReference &&
      leftOut.labels > 0 &&
      `Left out of the error: ${counted(leftOut.labels, "label")} on rows that were not drawn for the audit.`,
    leftOut.reports > 0 &&
      `Left out of the search for a shift: ${counted(leftOut.reports, "row")} on which an early stop or another cascade chose whom to ask.`,
  ].filter((warning) => typeof warning === "string");
}
