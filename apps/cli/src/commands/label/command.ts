import type { Command } from "commander";
import { count } from "../../flag-values.ts";
import { aboutEncoding, examples, type FlagsOf, withGroupedRun } from "../../flags.ts";

export type LabelFlags = FlagsOf<typeof addLabel>;

export function addLabel(program: Command) {
  const command = program
    .command("label")
    .summary("give a run's rows their right answers, in the terminal or a spreadsheet")
    .description(
      "Show a run's unlabelled questions in random order, without the panel's opinion, and save each answer at once. Repeat the command to go on. Where only audited rows can calibrate, it shows just those.",
    )
    .requiredOption("--out <file>", "the CSV of labels to write or add to")
    .option(
      "--blank [n]",
      "ask nothing: list n questions or groups, or all, to fill in a spreadsheet",
      count,
    )
    .option("--encoding <name>", aboutEncoding("the labels so far, and of piped replies"))
    .addHelpText(
      ...examples(
        "label live.jsonl --out labels.csv",
        "label live.jsonl --out labels.csv --blank 300",
        "calibrate live.jsonl --labels labels.csv --max-error 0.1 --out profile.json",
      ),
    );
  return withGroupedRun(command);
}
