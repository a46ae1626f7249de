import { InputError } from "@credalgraph/core/helpers";
import { startWorker } from "@credalgraph/server";
import { untilStopped } from "../../interruption.ts";
import { note } from "../../terminal/output.ts";
import type { WorkerFlags } from "./command.ts";
import { loadPanels } from "./panels.ts";

export async function run(flags: WorkerFlags): Promise<void> {
  const url = process.env.DATABASE_URL;
  if (!url) {
    const fix = "Set DATABASE_URL, or run `serve` alone, which has a worker inside.";
    throw new InputError("missing-database", `A worker needs a PostgreSQL server. ${fix}`);
  }
  const { audit, concurrency } = flags;
  const panels = await loadPanels(flags);
  await untilStopped(async () => {
    const worker = await startWorker({ ...panels, store: { url }, audit, concurrency, log: note });
    note(`Working on jobs, ${concurrency} at a time.`);
    return worker;
  });
}
