// The audit's random sample, as the present panel decides it.
import { isDeepStrictEqual } from "node:util";
import type { PanelSettings } from "@credalgraph/agents";
import { type Checked, checkAnswer } from "@credalgraph/eval/monitor";
import { replayRow } from "@credalgraph/runs/internal";
import { query } from "../../store/database.ts";
import { hasReportsFor, isSamePanel, narrowed } from "../panels.ts";
import { type Decided, decidedPages } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";

/** What one audited row adds to the counts and to the alarm on the error. */
export interface Sampled {
  id: string;
  time: string;
  /** In the review queue, and so in the order of the draw. */
  place: number;
  revision: number;
  /** By its label. */
  counts: ("labelled" | "redecided" | "beforeProfile" | "accepted" | "wrong" | "leftOut")[];
  /** As the certificate judges it: by its label, or by the reference member's answer. */
  checked?: Checked | undefined;
}

/** An early stop leaves out reports that other thresholds might need. */
export function canDecideOn(then: PanelSettings, now: PanelSettings): boolean {
  return then.earlyStop ? isSamePanel(then, now) : hasReportsFor(then, now);
}

/** The row as the present panel decides it, if its reports are ones that this panel would ask for. */
export function asDecidedNow(service: PanelService, row: Decided): Decided | undefined {
  const { panel, request, verdict } = row;
  const now = service.panel.settings;
  const hasOwnInstructions = (request.instructions ?? panel.instructions) !== panel.instructions;
  if (hasOwnInstructions || !canDecideOn(panel, now)) return undefined;
  if (isSamePanel(panel, now)) return row;
  const { candidates, noneOfThese, inputDigest, merged, members } = narrowed(verdict, now);
  const poll = { id: row.id, candidates, noneOfThese, inputDigest, merged, members, panel: now };
  return { ...row, panel: now, verdict: replayRow(poll) };
}

function sampledAs(service: PanelService, row: Decided): Pick<Sampled, "counts" | "checked"> {
  const present = asDecidedNow(service, row);
  if (!present) return { counts: ["leftOut"] };
  const counts: Sampled["counts"] = present === row ? ["labelled"] : ["labelled", "redecided"];
  const { panel, verdict } = present;
  if (panel.profile && !isDeepStrictEqual(row.panel.profile?.pool, panel.profile.pool)) {
    return { counts: [...counts, "beforeProfile"] };
  }
  const { tolerance } = { ...panel.profile?.certificate };
  const checked = checkAnswer({ ...verdict, id: row.id, answer: row.answer! }, verdict, {
    tolerance,
  });
  if (checked) counts.push("accepted");
  if (checked?.isWrong) counts.push("wrong");
  return { counts, checked };
}

/** The page asks after every answer, and Prometheus every few seconds. */
const KNOWN = new WeakMap<PanelService, { summary: string; sample: Promise<Sampled[]> }>();

/** In the order of the draw. It reads only the rows that are new or changed since the last call. */
export async function readSample(service: PanelService): Promise<Sampled[]> {
  // Every answer takes a new and higher place, so no change leaves both figures as they were.
  const summary = await aggregateOf(service, "count(*) || ' ' || coalesce(sum(answer_place), 0)");
  const known = KNOWN.get(service);
  if (known?.summary === summary) return known.sample;
  const sample = (known?.sample ?? Promise.resolve([])).then((old) => updated(service, old));
  KNOWN.set(service, { summary, sample });
  sample.catch(() => KNOWN.delete(service));
  return sample;
}

async function updated(service: PanelService, old: Sampled[]): Promise<Sampled[]> {
  const listed = "coalesce(json_agg(array[review_place, revision] order by review_place), '[]')";
  const current: [number, number][] = JSON.parse(await aggregateOf(service, listed));
  const byPlace = new Map(old.map((each) => [each.place, each]));
  const stale = current
    .filter(([place, revision]) => byPlace.get(place)?.revision !== revision)
    .map(([place]) => place);
  while (stale.length > 0) {
    const where = `review_place = any($4) and ${IN_SAMPLE}`;
    const selection = { where, values: [stale.splice(0, 200)], order: "review_place" } as const;
    for await (const page of decidedPages(service, selection)) {
      for (const row of page) {
        const { id, place, revision, createdAt } = row;
        const time = createdAt.toISOString();
        byPlace.set(place, { id, time, place, revision, ...sampledAs(service, row) });
      }
    }
  }
  return current.flatMap(([place]) => byPlace.get(place) ?? []);
}

const IN_SAMPLE = "audited and answer is not null";

async function aggregateOf({ database, name }: PanelService, sql: string): Promise<string> {
  const [row] = await query<{ value: string }>(
    database,
    `select (${sql})::text as value from credalgraph.questions where panel_name = $1 and ${IN_SAMPLE}`,
    name,
  );
  return row!.value;
}
