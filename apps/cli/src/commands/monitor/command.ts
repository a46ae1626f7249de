import type { Command } from "commander";
import { encodingOption, examples } from "../../flags.ts";
import { type LabelsFlag, labelsOption } from "../../labels-flag.ts";
import { groupByOption, panelOption, type SelectionFlags } from "../../run-flags.ts";

export interface MonitorFlags extends LabelsFlag, SelectionFlags {
  profile: string;
  json?: boolean;
}

export function addMonitor(program: Command): void {
  program
    .command("monitor")
    .summary("check that a profile's certificate still holds on recorded traffic")
    .description(
      "Read a run in order, and exit 3 if the audited error is over the profile's promise, a member's reports have shifted, or a served model has changed. Run it as often as you like: the chance that a healthy run ever raises an alarm is at most 10%. It calls no model.",
    )
    .argument("<run>", "a run from recorder or batch, or compact rows from your own logs")
    .requiredOption("--profile <file>", "the profile from calibrate")
    .addOption(panelOption())
    .addOption(groupByOption())
    .addOption(labelsOption())
    .addOption(encodingOption("the labels"))
    .option("--json", "print the alarms and counts as JSON")
    .addHelpText("after", examples("monitor live.jsonl --profile profile.json --labels labels.csv"))
    .action(async (path: string, flags: MonitorFlags) => {
      const { run } = await import("./run.ts");
      await run(path, flags);
    });
}
