import { BY_GROUP, BY_THREAD, groupOf } from "@credalgraph/runs/internal";
import { type Decided, decidedPages, rowOf } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";
import { asDecidedNow, wholeOf } from "./sample.ts";

/** Only the random sample: labels on the hard cases alone would void a certificate. */
export async function* auditRun(service: PanelService, panel: "any" | "current") {
  if (panel === "any") {
    for await (const page of labelledPages(service))
      yield page.map((row) => auditedRow(service, row));
    return;
  }
  const members = await sharedMembers(service);
  for await (const page of currentPages(service))
    yield page.map((row) => auditedRow(service, row, members));
}

/** With the unanswered rows of groups, without which a part of a group would pass for all of it. */
async function* labelledPages(service: PanelService) {
  const paths = [BY_GROUP, BY_THREAD, service.panel.settings.profile?.certificate?.groupBy];
  const isWanted = ({ answer, request }: Decided) =>
    answer !== null || paths.some((path) => groupOf(request, path) !== undefined);
  for await (const page of decidedPages(service, { where: "audited", order: "review_place" })) {
    if (page.some(isWanted)) yield page.filter(isWanted);
  }
}

async function* currentPages(service: PanelService) {
  for await (const page of labelledPages(service)) {
    const rows = page.flatMap((row) => asDecidedNow(service, row) ?? []);
    if (rows.length > 0) yield rows;
  }
}

/** `calibrate` needs the same members on every row. Those without weight may earn some next time. */
async function sharedMembers(service: PanelService): Promise<string[]> {
  const { members, profile } = service.panel.settings;
  const needed = members.map(({ id }) => id);
  if (!profile) return needed;
  let shared: string[] | undefined;
  for await (const page of currentPages(service)) {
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
    audit:
      row.verdict.candidates.length === 0 || reports.every(({ status }) => status !== "skipped"),
    ...(row.whole && { reports }),
  };
}
