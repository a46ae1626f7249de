import type { Command } from "commander";
import { count, proportion } from "../../flag-values.ts";
import { examples, type FlagsOf, withPanelFlags } from "../../flags.ts";

export type WorkerFlags = FlagsOf<typeof addWorker>;

/** For a command that works on jobs. It includes the panel's flags. */
export function withWorkerFlags(command: Command) {
  return withPanelFlags(command)
    .option("--concurrency <n>", "jobs' questions in flight at once, for each panel", count, 8)
    .option("--audit <share>", "send this random share of all verdicts to review", proportion, 0);
}

export function addWorker(program: Command) {
  return withWorkerFlags(program.command("worker"))
    .summary("work on the jobs that servers take")
    .description(
      "Work on the jobs in the PostgreSQL database at DATABASE_URL. Give every worker the same panels and --audit as the servers.",
    )
    .addHelpText(...examples("worker --config panel.mjs --concurrency 32 --audit 0.05"));
}
