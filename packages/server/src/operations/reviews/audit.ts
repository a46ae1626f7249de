import { isDeepStrictEqual } from "node:util";
import type { PanelSettings } from "@credalgraph/agents";
import { isWithinTolerance, sum, voidedCertificate } from "@credalgraph/core/internal";
import { replayRow, rightCandidate } from "@credalgraph/runs/internal";
import { query } from "../../store/database.ts";
import { hasReportsFor, isSamePanel, narrowed } from "../panels.ts";
import { type Decided, decidedPages, rowOf } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";
import type { Audit } from "./schemas.ts";

/** What one label adds to the audit's counts. */
type Counted = ("labelled" | "redecided" | "beforeProfile" | "accepted" | "wrong" | "leftOut")[];

/** By the place of the answer, which a correction changes. The page asks after every answer. */
const COUNTED = new WeakMap<PanelService, Map<number, Counted>>();

export async function auditOf(service: PanelService): Promise<Audit> {
  const labels = await countLabels(service);
  const count = (name: Counted[number]) => labels.filter((label) => label.includes(name)).length;
  const { settings } = service.panel;
  const { profile } = settings;
  // Labels say nothing of a promise to agree with a reference member.
  const isTested = profile && !profile.cascade?.reference && !voidedCertificate(settings);
  return {
    share: service.auditShare,
    waiting: await countUnanswered(service),
    labelled: count("labelled"),
    redecided: count("redecided"),
    beforeProfile: count("beforeProfile"),
    accepted: count("accepted"),
    wrong: count("wrong"),
    leftOut: count("leftOut"),
    certificate: isTested ? profile.certificate : null,
  };
}

/** Only the random sample: labels on the hard cases alone would void a certificate. */
export async function* auditRun(service: PanelService, panel: "any" | "current") {
  const selection = { where: "audited and answer is not null", order: "review_place" } as const;
  for await (const page of decidedPages(service, selection)) {
    const rows = panel === "any" ? page : page.flatMap((row) => asDecidedNow(service, row) ?? []);
    if (rows.length > 0) yield rows.map((row) => rowOf(row, row.id, row.answer!));
  }
}

/** An early stop leaves out reports that other thresholds might need. */
function canDecideOn(then: PanelSettings, now: PanelSettings): boolean {
  return then.earlyStop ? isSamePanel(then, now) : hasReportsFor(then, now);
}

/** The row as the present panel decides it, if its reports are ones that this panel would ask for. */
function asDecidedNow(service: PanelService, row: Decided): Decided | undefined {
  const { panel, request, verdict } = row;
  const now = service.panel.settings;
  const hasOwnInstructions = (request.instructions ?? panel.instructions) !== panel.instructions;
  if (hasOwnInstructions || !canDecideOn(panel, now)) return undefined;
  if (isSamePanel(panel, now)) return row;
  const { candidates, noneOfThese, inputDigest, rubric, members } = narrowed(verdict, now);
  const poll = { id: row.id, candidates, noneOfThese, inputDigest, rubric, members, panel: now };
  return { ...row, panel: now, verdict: replayRow(poll) };
}

function countedAs(service: PanelService, row: Decided): Counted {
  const present = asDecidedNow(service, row);
  if (!present) return ["leftOut"];
  const counted: Counted = present === row ? ["labelled"] : ["labelled", "redecided"];
  const { panel, verdict } = present;
  if (panel.profile && !isDeepStrictEqual(row.panel.profile?.pool, panel.profile.pool)) {
    return [...counted, "beforeProfile"];
  }
  if (verdict.status !== "accept") return counted;
  const right = rightCandidate({ ...verdict, id: row.id }, row.answer!);
  const isRight = isWithinTolerance(verdict.answer, right, panel.profile?.tolerance);
  return isRight ? [...counted, "accepted"] : [...counted, "accepted", "wrong"];
}

/** Reads only the labels that are new since the last call. */
async function countLabels(service: PanelService): Promise<Counted[]> {
  const [all] = await query<{ places: string | null }>(
    service.database,
    `select json_agg(answer_place)::text as places from credalgraph.questions
     where panel_name = $1 and audited and answer_place is not null`,
    service.name,
  );
  const places: number[] = JSON.parse(all!.places ?? "[]");
  const known = COUNTED.get(service) ?? new Map<number, Counted>();
  COUNTED.set(service, known);
  const unknown = places.filter((place) => !known.has(place));
  while (unknown.length > 0) {
    const selection = { where: "answer_place = any($4)", values: [unknown.splice(0, 200)] };
    for await (const page of decidedPages(service, { ...selection, order: "answer_place desc" })) {
      for (const row of page) known.set(row.place, countedAs(service, row));
    }
  }
  return places.map((place) => known.get(place) ?? []);
}

/** Of the verdicts whose labels would count. */
async function countUnanswered({ database, name, panel }: PanelService): Promise<number> {
  const groups = await query<{ settings: string; count: number }>(
    database,
    `select settings, count(*)::int from credalgraph.questions
     join credalgraph.panels on panels.id = panel_id
     where panel_name = $1 and audited and answer is null and not own_instructions
     group by panels.id`,
    name,
  );
  const counting = groups.filter(({ settings }) =>
    canDecideOn(JSON.parse(settings), panel.settings),
  );
  return sum(counting.map(({ count }) => count));
}
