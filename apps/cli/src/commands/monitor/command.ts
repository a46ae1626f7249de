import type { Command } from "commander";
import { examples, type FlagsOf, withLabelledRun } from "../../flags.ts";

export type MonitorFlags = FlagsOf<typeof addMonitor>;

export function addMonitor(program: Command) {
  const command = program
    .command("monitor")
    .summary("check that a profile's certificate still holds on recorded traffic")
    .description(
      "Read a run in order, and exit 3 if the audited error is over the profile's promise, a member's reports have shifted, or a served model has changed. Run it as often as you like: the chance that a healthy run ever raises an alarm is at most 10%. It calls no model.",
    )
    .requiredOption("--profile <file>", "the profile from calibrate")
    .option("--json", "print the alarms and counts as JSON")
    .addHelpText(...examples("monitor live.jsonl --profile profile.json --labels labels.csv"));
  return withLabelledRun(command);
}
