import { isDeepStrictEqual } from "node:util";
import type { PanelSettings } from "@credalgraph/agents";
import type { Report, Verdict } from "@credalgraph/core";
import { LIMITS } from "@credalgraph/core/helpers";
import { labelsOf, storedRow } from "@credalgraph/runs/internal";
import { raw, type Sql } from "../../store/sql.ts";
import type { PanelService } from "../service.ts";
import type { Input, Request } from "./input.ts";

/** A stored question that has its verdict. */
export interface Decided {
  id: string;
  jobId: string | null;
  createdAt: Date;
  /** With its job's metadata under its own. */
  request: Request;
  verdict: Verdict;
  panel: PanelSettings;
  /** What its members were given, if they did not propose their own. */
  candidates: Input["candidates"];
  /** Where it stands in the order that it was selected by. */
  place: number;
  inReview: boolean;
  audited: boolean;
  /** Of an audited question: the whole panel, where the verdict needed less of it. */
  whole: { members: PanelSettings["members"]; reports: Report[] } | null;
  /** What a person answered. */
  answer: string | null;
  /** Each answer in turn, the last of which stands. Null takes one back. */
  history: { answer: string | null; at: string; reviewer?: string | undefined }[];
  /** Counts the changes to the answer. */
  revision: number;
  /** Only in the audit's export: see `withDraws`. */
  drawnWith?: string | null;
}

export interface Selection {
  where: Sql;
  order: "position" | "review_place" | "answer_place desc";
  after?: number | undefined;
  limit?: number;
}

type Stored = Omit<Decided, "request" | "verdict" | "panel" | "candidates" | "history" | "whole"> &
  Record<"request" | "verdict" | "panel" | "history", string> &
  Record<"candidates" | "metadata" | "whole", string | null>;

/** A page of rows. It ends early once it holds 16 MB, so that images cannot exhaust memory. */
export async function selectDecided(service: PanelService, selection: Selection) {
  const { where, order, limit = 200 } = selection;
  const [column, descending] = order.split(" ").map(raw);
  const { after = descending ? Number.MAX_SAFE_INTEGER : 0 } = selection;
  const rows = await service.database.query<Stored>`
    select page.id, job_id as "jobId", page.created_at as "createdAt", request, verdict, metadata,
           settings as panel, candidates, ${column}::float8 as place, audited, answer, history,
           whole_panel as whole, revision, review_place is not null as "inReview"
    from (select *, sum(octet_length(request) + octet_length(verdict))
            over (order by ${raw(order)} rows unbounded preceding exclude current row) as before
          from credalgraph.questions
          where panel_name = ${service.name} and verdict is not null and ${where}
            and ${column} ${raw(descending ? "<" : ">")} ${after}::bigint
          order by ${raw(order)} limit ${limit}) page
    join credalgraph.panels on panels.id = page.panel_id
    left join credalgraph.jobs on jobs.id = job_id
    where coalesce(before, 0) < ${LIMITS.lineBytes} order by ${raw(order)}`;
  return rows.map((row) => decidedOf(service, row));
}

function decidedOf({ panelOptions }: PanelService, { metadata, ...row }: Stored): Decided {
  const request: Request = JSON.parse(row.request);
  if (metadata) request.metadata = { ...JSON.parse(metadata), ...request.metadata };
  const verdict: Verdict = JSON.parse(row.verdict);
  // Format 1 did not keep the panel's candidates.
  const usual = row.candidates ? JSON.parse(row.candidates) : panelOptions.candidates;
  return {
    ...row,
    request,
    verdict,
    panel: JSON.parse(row.panel),
    candidates: request.candidates ?? listedFor(verdict, usual),
    answer: row.answer && JSON.parse(row.answer),
    whole: row.whole ? JSON.parse(row.whole) : null,
    history: JSON.parse(row.history),
  };
}

/** The list that a question without its own was given: the panel's, if the verdict is on that. */
function listedFor({ candidates, noneOfThese }: Verdict, usual: Input["candidates"] | null) {
  const listed = candidates.filter((candidate) => candidate !== noneOfThese);
  if (usual && isDeepStrictEqual(labelsOf(usual), listed)) return usual;
  return noneOfThese || listed.length === 0 ? undefined : listed;
}

/** Every selected question, a page at a time. */
export async function* decidedPages(service: PanelService, selection: Selection) {
  let page = await selectDecided(service, selection);
  while (page.length > 0) {
    yield page;
    page = await selectDecided(service, { ...selection, after: page.at(-1)!.place });
  }
}

/** The question as a row of a run, with its metadata and the id of its review. */
export function rowOf(
  { panel: { name } }: PanelService,
  row: Decided,
  id: string,
  answer?: string,
) {
  const { request, candidates, panel, verdict, inReview } = row;
  const asked = { id, name, answer, input: { ...request, candidates }, baseline: request.baseline };
  const reviewId = inReview ? row.id : undefined;
  return { ...storedRow(asked, panel, verdict), metadata: request.metadata, reviewId };
}
