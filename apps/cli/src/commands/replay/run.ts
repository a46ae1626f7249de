import { type Replayed, replay } from "@credalgraph/runs";
import { loadDecision } from "../../settings/decision.ts";
import { json, print } from "../../terminal/output.ts";
import type { ReplayFlags } from "./command.ts";

/** One write for each row would take longer than deciding it. */
const LINES_PER_WRITE = 64;

/** V8 would go on growing its young generation, to over 100 MB that only ever holds garbage. */
const ROWS_BEFORE_HEAP_IS_FIXED = 20_000;

export async function run(path: string, flags: ReplayFlags): Promise<void> {
  const decision = await loadDecision(flags);
  const format = flags.csv ? (await import("./csv.ts")).csvFormat() : jsonLine;
  const lines: string[] = [];
  let rows = 0;
  try {
    for await (const replayed of replay(path, { ...decision, panel: flags.panel })) {
      if (++rows === ROWS_BEFORE_HEAP_IS_FIXED) {
        (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1");
      }
      lines.push(format(replayed));
      if (lines.length === LINES_PER_WRITE) await print(lines.splice(0).join("\n"));
    }
  } finally {
    if (lines.length > 0) await print(lines.join("\n"));
  }
}

/** Joined as text, since copying the verdict to put the id first takes longer. */
function jsonLine({ row, verdict }: Replayed): string {
  return `{"id":${json(row.id)},${json(verdict).slice(1)}`;
}
