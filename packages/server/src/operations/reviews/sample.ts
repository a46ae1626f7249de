// The audit's random sample, as the present panel decides it.

import { isDeepStrictEqual } from "node:util";
import type { PanelSettings } from "@credalgraph/agents";
import { filterOf, kindOf, otherUnit } from "@credalgraph/core/kinds";
import { canBeChecked, type Judged, outcomeOf } from "@credalgraph/eval/monitor";
import { groupOf, replayRow } from "@credalgraph/runs/internal";
import { type Sql, sql } from "../../store/sql.ts";
import { hasReportsFor, isSamePanel, narrowed, withoutLapse } from "../panels.ts";
import { type Decided, decidedPages } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";

/** What one audited row adds to the counts and to the alarm on the error. */
export interface Sampled extends Judged {
  id: string;
  time: string;
  /** In the review queue, and so in the order of the draw. */
  place: number;
  version: number;
  kind: string;
  counts: ("labelled" | "redecided" | "beforeProfile" | "leftOut")[];
  /** The row's own `outcome` is as the certificate judges it, perhaps by a reference member. */
  byLabel: Judged & { scope?: string | undefined };
}

/** Rows of one kind can be scored together. */
export function runKindOf({ verdict }: Decided): string {
  const scope = kindOf(verdict).scope(verdict);
  if (scope === undefined) return "questions";
  return filterOf(scope) ? scope : `records-${scope}`;
}

/** An early stop leaves out reports that other thresholds might need. */
export function canDecideOn(then: PanelSettings, now: PanelSettings): boolean {
  return then.earlyStop ? isSamePanel(then, now) : hasReportsFor(then, now);
}

/** Every member that the audit heard, whomever the verdict needed. */
export function wholeOf({ whole, panel, verdict }: Decided): NonNullable<Decided["whole"]> {
  return whole ?? { members: panel.members, reports: verdict.members };
}

/** The row as the present panel decides it, if its reports are ones that this panel would ask for. */
export function asDecidedNow(service: PanelService, row: Decided): Decided | undefined {
  const { panel, request, verdict } = row;
  const now = service.panel.settings;
  if ((request.instructions ?? panel.instructions) !== panel.instructions) return undefined;
  if (isSamePanel(panel, now)) return row;
  const whole = wholeOf(row);
  const then = row.whole ? { ...panel, members: whole.members, earlyStop: false } : panel;
  if (!canDecideOn(then, now)) return undefined;
  const { answer, ...reported } = verdict;
  const poll = { ...reported, members: whole.reports };
  const decided = replayRow({ ...narrowed(poll, now), id: row.id, panel: now });
  return { ...row, whole, panel: now, verdict: decided };
}

function sampledAs(service: PanelService, row: Decided, version: number): Sampled {
  const { id, place } = row;
  const drawn = { id, place, version, time: row.createdAt.toISOString(), kind: runKindOf(row) };
  const { reference, groupBy } = service.panel.settings.profile?.certificate ?? {};
  const group = groupBy && groupOf(row.request, groupBy);
  const unchecked = { group, isChecked: false };
  const present = asDecidedNow(service, row);
  const isAnswered = row.answer !== null;
  if (!present || otherUnit(present.panel.profile, row.verdict))
    return { ...drawn, ...unchecked, byLabel: unchecked, counts: isAnswered ? ["leftOut"] : [] };
  const { panel } = present;
  const verdict = withoutLapse(present.verdict, panel);
  const isBefore = panel.profile && !isDeepStrictEqual(row.panel.profile?.pool, panel.profile.pool);
  const { answer, ...poll } = verdict;
  const label = row.answer === null ? {} : { answer: row.answer };
  const audited = { ...poll, ...label, id, members: wholeOf(row).reports };
  const judgedBy = (judge?: string): Judged => {
    if (isBefore) return unchecked;
    return {
      group,
      isChecked: canBeChecked(audited, judge),
      outcome: outcomeOf(audited, verdict, judge),
    };
  };
  const marks = ["labelled", present !== row && "redecided", isBefore && "beforeProfile"] as const;
  const counts = isAnswered ? marks.filter((name) => !!name) : [];
  const byLabel = { ...judgedBy(), scope: kindOf(verdict).scope(verdict) };
  return { ...drawn, ...judgedBy(reference), byLabel, counts };
}

/** A number that changes with a row's answer, verdict or reports. */
const VERSION = sql`hashtext(concat_ws(' ', review_place, revision, decided_at, whole_panel is null))`;

/** The page asks after every answer, and Prometheus every few seconds. */
const KNOWN = new WeakMap<PanelService, { summary: string; sample: Promise<Sampled[]> }>();

/** In the order of the draw. It reads only the rows that are new or changed since the last call. */
export async function readSample(service: PanelService): Promise<Sampled[]> {
  const summary = await aggregateOf(service, sql`concat_ws(' ', count(*), sum(${VERSION}))`);
  const known = KNOWN.get(service);
  if (known?.summary === summary) return known.sample;
  const sample = (known?.sample ?? Promise.resolve([])).then((old) => updated(service, old));
  KNOWN.set(service, { summary, sample });
  sample.catch(() => KNOWN.delete(service));
  return sample;
}

async function updated(service: PanelService, old: Sampled[]): Promise<Sampled[]> {
  const listed = sql`coalesce(json_agg(array[review_place, ${VERSION}] order by review_place), '[]')`;
  const versions = new Map<number, number>(JSON.parse(await aggregateOf(service, listed)));
  const places = [...versions.keys()];
  const byPlace = new Map(old.map((each) => [each.place, each]));
  const stale = places.filter((place) => byPlace.get(place)?.version !== versions.get(place));
  while (stale.length > 0) {
    const where = sql`audited and review_place = any(${stale.splice(0, 200)})`;
    for await (const page of decidedPages(service, { where, order: "review_place" }))
      for (const row of page)
        byPlace.set(row.place, sampledAs(service, row, versions.get(row.place)!));
  }
  return places.flatMap((place) => byPlace.get(place) ?? []);
}

async function aggregateOf({ database, name, panel }: PanelService, aggregate: Sql) {
  const { reference, groupBy } = panel.settings.profile?.certificate ?? {};
  // A row that waits for its answer holds back its group.
  const needsLabels = reference === undefined && groupBy === undefined;
  const row = await database.first<{ value: string }>`
    select (${aggregate})::text as value from credalgraph.questions
    where panel_name = ${name} and audited and ${needsLabels ? sql`answer_place is not null` : sql`true`}`;
  return row!.value;
}
