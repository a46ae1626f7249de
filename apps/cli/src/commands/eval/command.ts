import type { Command } from "commander";
import {
  encodingOption,
  examples,
  type GateFlags,
  proportion,
  tolerance,
  withGateFlags,
} from "../../flags.ts";
import { type LabelsFlag, labelsOption } from "../../labels-flag.ts";
import { groupByOption, panelOption, type SelectionFlags } from "../../run-flags.ts";

export interface EvalFlags extends GateFlags, LabelsFlag, SelectionFlags {
  html?: string;
  json?: boolean;
  minCoverage?: number;
  maxError?: number;
  tolerance?: number;
}

export function addEval(program: Command): void {
  withGateFlags(program.command("eval"))
    .summary("score a run beside voting and your baseline")
    .description(
      "Score the gate on a labelled run, beside majority vote, unanimity, the plain average, each member and your baseline. With no labels, measure coverage, agreement, cost and redundant members. It calls no model. Rows that the profile was fitted on are left out.",
    )
    .argument("<run>", "a run from batch, or compact rows from your own logs")
    .addOption(panelOption())
    .addOption(groupByOption())
    .addOption(labelsOption())
    .addOption(encodingOption("the labels"))
    .option("--html <file>", "also write a report with plots, as one file")
    .option("--json", "print every figure as JSON instead of a table")
    .option("--tolerance <n>", "count an answer within this many levels as right", tolerance)
    .option("--min-coverage <x>", "exit 3 if the gate accepts a smaller share", proportion)
    .option("--max-error <e>", "exit 3 if a larger share of the accepted is wrong", proportion)
    .addHelpText(
      "after",
      examples(
        "eval run.jsonl --html report.html",
        "eval run.jsonl --profile profile.json --min-coverage 0.7 --max-error 0.05",
      ),
    )
    .action(async (path: string, flags: EvalFlags) => {
      const { run } = await import("./run.ts");
      await run(path, flags);
    });
}
