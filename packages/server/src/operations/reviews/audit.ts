import { voidedCertificate } from "@credalgraph/core/internal";
import { query } from "../../store/database.ts";
import { runPages } from "../questions/decided.ts";
import type { Service } from "../service.ts";
import type { Audit } from "./schemas.ts";

/** The audited error says something of a certificate only on verdicts that it covers. */
const byPanel = (id: string) => `panel_id = ${id} and not own_instructions`;

export async function auditOf({ database, panel, panelId, auditShare }: Service): Promise<Audit> {
  const [counts] = await query<Omit<Audit, "share" | "certificate">>(
    database,
    `select count(*) filter (where answer is null)::int as waiting, count(answer)::int as labelled,
            count(overruled)::int as accepted, count(*) filter (where overruled)::int as wrong
     from credalgraph.questions where audited and ${byPanel("$1")}`,
    panelId,
  );
  const { profile, gate } = panel.settings;
  const certificate = profile && !voidedCertificate(profile, gate) ? profile.certificate : null;
  return { share: auditShare, ...counts!, certificate };
}

/** Only the random sample: labels on the hard cases alone would void a certificate. */
export function auditRun(service: Service, panel: "any" | "current"): AsyncGenerator<object[]> {
  const labelled = "audited and answer is not null";
  const selection =
    panel === "any"
      ? { where: labelled }
      : { where: `${labelled} and ${byPanel("$3")}`, values: [service.panelId] };
  return runPages(service, { ...selection, order: "review_place" }, ({ id, answer }) => ({
    id,
    answer: answer!,
  }));
}
