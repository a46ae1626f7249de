// A group is drawn whole or not at all only while the audit's share stays the same. Most undrawn
// verdicts are never stored, so their groups are noted, to tell later which were drawn in part.

import { hash } from "node:crypto";
import { groupToDraw, isDrawnForAudit } from "@credalgraph/runs/internal";
import type { PanelService } from "../service.ts";
import type { Decided } from "./decided.ts";

const idOf = ({ name }: PanelService, group: string | undefined) =>
  hash("sha256", `${name}/${group ?? ""}`);

export function drawForAudit(service: PanelService, metadata: object): boolean {
  const certificate = service.panel.settings.profile?.certificate;
  if (isDrawnForAudit({ metadata }, service.auditShare, certificate)) return true;
  // Any metadata may name a group, if not the one that is drawn by.
  if (Object.keys(metadata).length > 0)
    service.undrawn.add(idOf(service, groupToDraw({ metadata }, certificate)));
  return false;
}

export async function saveUndrawn({ database, name, undrawn }: PanelService): Promise<void> {
  const ids = [...undrawn].sort();
  if (ids.length === 0) return;
  await database.query`insert into credalgraph.undrawn_groups (id, panel_name)
    select unnest(${ids}::text[]), ${name} on conflict do nothing`;
  for (const id of ids) undrawn.delete(id);
}

/** Adds the group that was drawn whole with each row, or null for none, unless every verdict was drawn. */
export async function withDraws(service: PanelService, rows: Decided[]): Promise<Decided[]> {
  const { database, name } = service;
  const anyUndrawn = await database.first`
    select from credalgraph.undrawn_groups where panel_name = ${name} limit 1`;
  if (service.auditShare === 1 && !anyUndrawn) return rows;
  // Verdicts that have no framing were drawn singly.
  const groups = rows.map(
    ({ verdict, request, panel }) =>
      verdict.framing && groupToDraw(request, panel.profile?.certificate),
  );
  const ids = groups.map((group) => idOf(service, group));
  const cut = await database.query<{ id: string }>`
    select id from credalgraph.undrawn_groups where id = any(${ids})`;
  const isCut = (i: number) => cut.some(({ id }) => id === ids[i]);
  return rows.map((row, i) => ({ ...row, drawnWith: isCut(i) ? null : (groups[i] ?? null) }));
}
