import type { RunRow } from "@credalgraph/runs";
import { RandomSample } from "../fair-sample.ts";
import { OwnExamples } from "../own-examples.ts";
import { questionKey } from "./seen.ts";
import { compareDraws, type Draw } from "./skips.ts";

export interface Labelling<Item> {
  /** The questions that lack a label, in the order of the draw, which is random and never changes. */
  unlabelled: Item[];
  /** How many distinct questions have one. */
  labelled: number;
  /** Whether a profile decided any of the rows. */
  hasProfile: boolean;
  warnings: string[];
}

/** The rows whose labels `calibrate` could use, one for each question, as `itemOf` keeps them. */
export async function rowsToLabel<Row extends RunRow, Item>(
  readRows: () => AsyncIterable<Row>,
  itemOf: (row: Row) => Item,
): Promise<Labelling<Item>> {
  const sample = new RandomSample();
  const usable = await questionsIn(sample.of(readRows()), itemOf);
  if (!sample.obstacle) return { ...usable, warnings: sample.warnings() };
  const warning = `These labels can serve eval and monitor, but not calibrate. ${sample.obstacle}`;
  return { ...(await questionsIn(readRows(), itemOf)), warnings: [warning] };
}

async function questionsIn<Row extends RunRow, Item>(
  rows: AsyncIterable<Row>,
  itemOf: (row: Row) => Item,
) {
  const [open, labelled] = [new Map<string, Draw & { item: Item }>(), new Set<string>()];
  const own = new OwnExamples();
  let hasProfile = false;
  for await (const row of rows) {
    hasProfile ||= Boolean(row.panel?.profile);
    if (own.excludes(row)) continue;
    const key = questionKey(row);
    // Those that the file already lists come before any that a growing run has added.
    const order = row.drawOrder ?? Number.MAX_SAFE_INTEGER;
    if (row.answer !== undefined) labelled.add(key);
    else if (order < (open.get(key)?.order ?? Number.POSITIVE_INFINITY))
      open.set(key, { order, key, item: itemOf(row) });
  }
  const draws = [...open.values()].filter(({ key }) => !labelled.has(key)).sort(compareDraws);
  return { unlabelled: draws.map(({ item }) => item), labelled: labelled.size, hasProfile };
}
