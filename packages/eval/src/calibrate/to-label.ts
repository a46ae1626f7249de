import type { RunRow } from "@credalgraph/runs";
import { RandomSample } from "../fair-sample.ts";
import { OwnExamples } from "../own-examples.ts";
import { questionKey } from "./seen.ts";

export interface Labelling<Item> {
  /** The questions that lack a label, in a random order that is the same every time. */
  unlabelled: Item[];
  /** How many distinct questions have one. */
  labelled: number;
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
  const [open, labelled] = [new Map<string, Item>(), new Set<string>()];
  const own = new OwnExamples();
  for await (const row of rows) {
    if (own.excludes(row)) continue;
    const key = questionKey(row);
    if (row.answer !== undefined) labelled.add(key);
    else if (!open.has(key)) open.set(key, itemOf(row));
  }
  const keys = [...open.keys()].filter((key) => !labelled.has(key)).sort();
  return { unlabelled: keys.map((key) => open.get(key)!), labelled: labelled.size };
}
