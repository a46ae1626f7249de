import { type RunRow, readRun, withLabels } from "@credalgraph/runs";
import type { LabelsFlag } from "./labels-flag.ts";

export function labelledRun(path: string, { labels, encoding }: LabelsFlag): AsyncIterable<RunRow> {
  return labels === undefined ? readRun(path) : withLabels(readRun(path), labels, { encoding });
}
