import { sql } from "../../store/sql.ts";
import { type Decided, decidedPages, rowOf } from "../questions/decided.ts";
import { saveUndrawn, withDraws } from "../questions/draw.ts";
import type { PanelService } from "../service.ts";
import { kindsIn } from "./audit.ts";
import { asDecidedNow, readSample, runKindOf, wholeOf } from "./sample.ts";
import type { RunQuery } from "./schemas.ts";

/** Only the random sample: labels on the hard cases alone would void a certificate. */
export async function* auditRun(service: PanelService, { panel, kind: named }: RunQuery) {
  const isCurrent = panel === "current";
  // `eval` and `calibrate` refuse a run of several kinds.
  const kind = isCurrent ? (named ?? kindsIn(await readSample(service))[0]?.kind) : named;
  await saveUndrawn(service);
  const members = isCurrent ? await sharedMembers(service, kind) : undefined;
  for await (const page of labelledPages(service, kind, isCurrent))
    yield page.map((row) => auditedRow(service, row, members));
}

/**
 * With the rows that reviewers skipped, which tend to be the hard ones, and the unanswered rows whose
 * metadata may name a group, without which a part of a group would pass for all of it.
 */
async function* labelledPages(service: PanelService, kind: string | undefined, isCurrent: boolean) {
  const lastAnswered = await service.database.first<{ place: number }>`
    select coalesce(max(review_place), 0)::float8 as place from credalgraph.questions
    where panel_name = ${service.name} and audited and answer is not null`;
  const isWanted = ({ place, request }: Decided) =>
    place <= lastAnswered!.place || Object.keys(request.metadata ?? {}).length > 0;
  for await (const page of decidedPages(service, { where: sql`audited`, order: "review_place" })) {
    const wanted = page.filter((row) => isWanted(row) && (!kind || runKindOf(row) === kind));
    const drawn = await withDraws(service, wanted);
    const rows = isCurrent ? drawn.flatMap((row) => asDecidedNow(service, row) ?? []) : drawn;
    if (rows.length > 0) yield rows;
  }
}

/** `calibrate` needs the same members on every row. Those without weight may earn some next time. */
async function sharedMembers(service: PanelService, kind: string | undefined): Promise<string[]> {
  const { members, profile } = service.panel.settings;
  const needed = members.map(({ id }) => id);
  if (!profile) return needed;
  let shared: string[] | undefined;
  for await (const page of labelledPages(service, kind, true)) {
    for (const row of page) {
      const ids = wholeOf(row).members.map(({ id }) => id);
      shared = shared?.filter((id) => ids.includes(id)) ?? ids;
    }
  }
  return shared ?? needed;
}

/** As `recorder` writes one. If the audit was cut short and lacks a report, it is marked as none. */
function auditedRow(service: PanelService, row: Decided, kept?: string[]) {
  const isKept = ({ id }: { id: string }) => kept?.includes(id) ?? true;
  const whole = wholeOf(row);
  const stored = rowOf(service, row, row.id, row.answer ?? undefined);
  const reports = whole.reports.filter(isKept);
  return {
    ...stored,
    panel: { ...stored.panel, members: whole.members.filter(isKept) },
    time: row.createdAt.toISOString(),
    drawOrder: row.place,
    drawnWith: row.drawnWith,
    audit:
      row.verdict.candidates.length === 0 || reports.every(({ status }) => status !== "skipped"),
    ...(row.whole && { reports }),
  };
}
