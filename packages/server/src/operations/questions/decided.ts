import { isDeepStrictEqual } from "node:util";
import type { PanelOptions, PanelSettings } from "@credalgraph/agents";
import type { Verdict } from "@credalgraph/core";
import { LIMITS } from "@credalgraph/core/internal";
import type { Asked } from "@credalgraph/runs/internal";
import { labelsOf, storedRow } from "@credalgraph/runs/internal";
import { query, type Session } from "../../store/database.ts";
import type { Service } from "../service.ts";
import type { Request } from "./input.ts";

/** A stored question that has its verdict. */
export interface Decided {
  id: string;
  jobId: string | null;
  createdAt: Date;
  request: Request;
  verdict: Verdict;
  panel: PanelSettings;
  /** Where it stands in the order that it was selected by. */
  place: number;
  inReview: boolean;
  audited: boolean;
  /** What a person answered. */
  answer: string | null;
  answeredAt: Date | null;
}

export interface Selection {
  /** SQL of ours, never a caller's, in which `$3` and so on are the `values`. */
  where: string;
  values?: readonly unknown[];
  order: "position" | "review_place";
  after?: number;
  limit?: number;
}

/** A page of rows. It ends early once it holds 16 MB, so that images cannot exhaust memory. */
export async function selectDecided(session: Session, selection: Selection): Promise<Decided[]> {
  const { where, values = [], order, after = 0, limit = 200 } = selection;
  const rows = await query<Decided & Record<"request" | "verdict" | "panel", string>>(
    session,
    `select page.id, job_id as "jobId", created_at as "createdAt", request, verdict,
            settings as panel, ${order}::float8 as place, review_place is not null as "inReview",
            audited, answer, answered_at as "answeredAt"
     from (select *, sum(octet_length(request) + octet_length(verdict))
                       over (order by ${order} rows unbounded preceding exclude current row) as before
           from credalgraph.questions
           where verdict is not null and ${order} > $1 and ${where}
           order by ${order} limit $2) page
     join credalgraph.panels on panels.id = panel_id
     where coalesce(before, 0) < ${LIMITS.lineBytes}
     order by place`,
    after,
    limit,
    ...values,
  );
  return rows.map((row) => ({
    ...row,
    request: JSON.parse(row.request),
    verdict: JSON.parse(row.verdict),
    panel: JSON.parse(row.panel),
    answer: row.answer && JSON.parse(row.answer),
  }));
}

/** The selected questions as rows of a run, a page at a time, with the ids of their reviews. */
export async function* runPages(
  { database, panelOptions }: Service,
  selection: Selection,
  labelOf: (decided: Decided) => Pick<Asked, "id" | "answer">,
): AsyncGenerator<object[]> {
  for (let after = 0; ; ) {
    const page = await selectDecided(database, { ...selection, after });
    if (page.length === 0) return;
    after = page.at(-1)!.place;
    yield page.map((decided) => {
      const { request, panel, verdict } = decided;
      const input = {
        ...request,
        candidates: request.candidates ?? listedFor(verdict, panelOptions),
      };
      const asked = { ...labelOf(decided), input, baseline: request.baseline };
      return {
        ...storedRow(asked, panel, verdict),
        reviewId: decided.inReview ? decided.id : undefined,
      };
    });
  }
}

/** The list that a question without its own was given. The panel may have had another back then. */
function listedFor({ candidates, noneOfThese }: Verdict, { candidates: current }: PanelOptions) {
  const listed = candidates.filter((candidate) => candidate !== noneOfThese);
  if (current && isDeepStrictEqual(labelsOf(current), listed)) return current;
  return noneOfThese || listed.length === 0 ? undefined : listed;
}
