import { readRun, withLabels } from "@credalgraph/runs";

export function labelledRun(path: string, flags: { labels?: string; encoding?: string }) {
  const { labels, encoding } = flags;
  return labels === undefined ? readRun(path) : withLabels(readRun(path), labels, { encoding });
}
