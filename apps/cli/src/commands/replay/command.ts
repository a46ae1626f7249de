import type { Command } from "commander";
import { examples, type GateFlags, withGateFlags } from "../../flags.ts";
import { type PanelFlag, panelOption } from "../../run-flags.ts";

export interface ReplayFlags extends GateFlags, PanelFlag {
  csv?: boolean;
}

export function addReplay(program: Command): void {
  withGateFlags(program.command("replay"))
    .summary("decide a run again, with no model call")
    .description(
      "Decide a run again, with no model call, and print one verdict a line. What no flag changes stays as the run recorded it.",
    )
    .argument("<run>", "a run from batch, or compact rows from your own logs")
    .addOption(panelOption())
    .option("--csv", "print a table for a spreadsheet instead of JSON Lines")
    .addHelpText(
      "after",
      examples(
        "replay run.jsonl --max-mmi 0.2 --min-lower 0.8",
        "replay run.jsonl --profile profile.json --csv > verdicts.csv",
      ),
    )
    .action(async (path: string, flags: ReplayFlags) => {
      const { run } = await import("./run.ts");
      await run(path, flags);
    });
}
