import type { Command } from "commander";
import { count, encodingOption, examples } from "../../flags.ts";
import { groupByOption, panelOption, type SelectionFlags } from "../../run-flags.ts";

export interface LabelFlags extends SelectionFlags {
  out: string;
  blank?: number | true;
  encoding?: string;
}

export function addLabel(program: Command): void {
  program
    .command("label")
    .summary("give a run's rows their right answers, in the terminal or a spreadsheet")
    .description(
      "Show a run's unlabelled questions in random order, without the panel's opinion, and save each answer at once. Repeat the command to go on. Where only audited rows can calibrate, it shows just those.",
    )
    .argument("<run>", "a run from recorder or batch, or compact rows from your own logs")
    .requiredOption("--out <file>", "the CSV of labels to write or add to")
    .option(
      "--blank [n]",
      "ask nothing: list n questions or groups, or all, to fill in a spreadsheet",
      count,
    )
    .addOption(panelOption())
    .addOption(groupByOption())
    .addOption(encodingOption("the labels so far, and of piped replies"))
    .addHelpText(
      "after",
      examples(
        "label live.jsonl --out labels.csv",
        "label live.jsonl --out labels.csv --blank 300",
        "calibrate live.jsonl --labels labels.csv --max-error 0.1 --out profile.json",
      ),
    )
    .action(async (path: string, flags: LabelFlags) => {
      const { run } = await import("./run.ts");
      await run(path, flags);
    });
}
