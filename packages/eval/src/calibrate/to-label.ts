import type { RunRow } from "@credalgraph/runs";
import { gateName } from "@credalgraph/runs/internal";
import { RandomSample } from "../fair-sample.ts";
import { OwnExamples } from "../own-examples.ts";
import { type Selection, selectRows } from "../select-rows.ts";
import { questionKey, trialKey } from "./seen.ts";
import { compareDraws, type Draw } from "./skips.ts";
import { threadCheck } from "./whole-groups.ts";

export type Labelling<Item> = Awaited<ReturnType<typeof questionsIn<RunRow, Item>>>;

/** The rows whose labels `calibrate` could use, one for each question, as `itemOf` keeps them. */
export async function rowsToLabel<Row extends RunRow, Item>(
  readRows: () => AsyncIterable<Row>,
  itemOf: (row: Row) => Item,
  selection: Selection = {},
): Promise<Labelling<Item>> {
  const rows = () => selectRows(readRows(), selection, { takesSeveralGates: true });
  const sample = new RandomSample();
  const usable = await questionsIn(sample.of(rows()), itemOf, selection);
  if (!sample.obstacle) return { ...usable, warnings: [...usable.warnings, ...sample.warnings()] };
  const warning = `These labels can serve eval and monitor, but not calibrate. ${sample.obstacle}`;
  return { ...(await questionsIn(rows(), itemOf, selection)), warnings: [warning] };
}

async function questionsIn<Row extends RunRow, Item>(
  rows: AsyncIterable<Row>,
  itemOf: (row: Row) => Item,
  { groupBy }: Selection,
) {
  const open = new Map<string, { order: number; draw: Draw; item: Item }>();
  const draws = new Map<string, Draw>();
  const [labelled, gates] = [new Set<string>(), new Set<string>()];
  const [own, checkThread] = [new OwnExamples(), threadCheck()];
  let [hasProfile, hasGroups] = [false, false];
  let doubt: string | undefined;
  for await (const row of rows) {
    hasProfile ||= Boolean(row.panel?.profile);
    hasGroups ||= row.group !== undefined;
    gates.add(gateName(row));
    if (groupBy === undefined) doubt ??= checkThread(row);
    if (own.excludes(row)) continue;
    // Those that the file already lists come before any that a growing run has added.
    const order = row.drawOrder ?? Number.MAX_SAFE_INTEGER;
    const trial = trialKey(row);
    const draw = draws.get(trial) ?? { order, key: trial };
    draws.set(trial, Object.assign(draw, { order: Math.min(draw.order, order) }));
    const key = gateName(row) + questionKey(row);
    if (row.answer !== undefined) labelled.add(key);
    else if (order < (open.get(key)?.order ?? Number.POSITIVE_INFINITY))
      open.set(key, { order, draw, item: itemOf(row) });
  }
  const left = [...open].flatMap(([key, each]) => (labelled.has(key) ? [] : each));
  return {
    /** The questions that lack a label, group by group. The order is random, and never changes. */
    unlabelled: left.sort((a, b) => compareDraws(a.draw, b.draw)).map(({ item }) => item),
    /** How many distinct questions have one. */
    labelled: labelled.size,
    /** How many groups have one for every question. Undefined if the run has no groups. */
    labelledGroups: hasGroups ? draws.size - new Set(left.map(({ draw }) => draw)).size : undefined,
    gates: [...gates],
    /** Whether a profile decided any of the rows. */
    hasProfile,
    warnings: doubt ? [doubt] : [],
  };
}
