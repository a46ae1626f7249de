import type { QuestionFileOptions } from "../questions/options.ts";
import type { Rows } from "../rows/read-run.ts";
import { parseRows } from "../rows/read-run.ts";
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
  rows: Rows,
  labelsFile: string,
  { encoding }: Pick<QuestionFileOptions, "encoding"> = {},
): AsyncIterable<RunRow> {
  const labels = new LabelJoin(labelsFile, await readLabels(labelsFile, encoding));
  for await (const row of parseRows(rows)) yield labels.join(row).row;
  labels.finish();
}
