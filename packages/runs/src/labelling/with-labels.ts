import type { RunRow } from "../rows/run-row.ts";
import { LabelJoin } from "./label-join.ts";
import { readLabels } from "./read-labels.ts";

/**
 * Gives rows the answers in a file of labels: one that `credalgraph label` wrote, or any table with
 * the columns `id` and `answer`. A label replaces the answer that a row already has.
 *
 * @example
 * const evaluation = await evaluate(withLabels(readRun("live.jsonl"), "labels.csv"));
 */
export async function* withLabels(
  rows: Iterable<RunRow> | AsyncIterable<RunRow>,
  labelsFile: string,
): AsyncIterable<RunRow> {
  const labels = new LabelJoin(labelsFile, await readLabels(labelsFile));
  for await (const row of rows) yield labels.join(row).row;
  labels.finish();
}
