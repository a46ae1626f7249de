import type { PanelService } from "../service.ts";
import { alarmsOf } from "./alarms.ts";
import { auditOf } from "./audit.ts";
import { countWaiting } from "./reviews.ts";
import type { PanelStatus } from "./schemas.ts";

/** One panel at a time, so that a server with many does not take every connection. */
export async function overviewOf(panels: Iterable<PanelService>): Promise<PanelStatus[]> {
  const statuses: PanelStatus[] = [];
  for (const panel of panels) {
    const [waiting, audit] = [await countWaiting(panel), await auditOf(panel)];
    statuses.push({ name: panel.name, waiting, audit, alarms: await alarmsOf(panel) });
  }
  return statuses;
}
