import type { Command } from "commander";
import { examples, type FlagsOf, withGateFlags, withRun } from "../../flags.ts";

export type ReplayFlags = FlagsOf<typeof addReplay>;

export function addReplay(program: Command) {
  return withRun(withGateFlags(program.command("replay")))
    .summary("decide a run again, with no model call")
    .description(
      "Decide a run again, with no model call, and print one verdict a line. What no flag changes stays as the run recorded it.",
    )
    .option("--csv", "print a table for a spreadsheet instead of JSON Lines")
    .addHelpText(
      ...examples(
        "replay run.jsonl --max-mmi 0.2 --min-lower 0.8",
        "replay run.jsonl --profile profile.json --csv > verdicts.csv",
      ),
    );
}
