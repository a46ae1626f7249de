import type { Command } from "commander";
import { proportion, tolerance } from "../../flag-values.ts";
import { examples, type FlagsOf, withGateFlags, withLabelledRun } from "../../flags.ts";

export type EvalFlags = FlagsOf<typeof addEval>;

export function addEval(program: Command) {
  return withLabelledRun(withGateFlags(program.command("eval")))
    .summary("score a run beside voting and your baseline")
    .description(
      "Score the gate on a labelled run, beside majority vote, unanimity, the plain average, each member and your baseline. With no labels, measure coverage, agreement, cost and redundant members. It calls no model. Rows that the profile was fitted on are left out.",
    )
    .option("--html <file>", "also write a report with plots, as one file")
    .option("--json", "print every figure as JSON instead of a table")
    .option("--tolerance <n>", "count an answer within this many levels as right", tolerance)
    .option("--min-coverage <x>", "exit 3 if the gate accepts a smaller share", proportion)
    .option("--max-error <e>", "exit 3 if a larger share of the accepted is wrong", proportion)
    .addHelpText(
      ...examples(
        "eval run.jsonl --html report.html",
        "eval run.jsonl --profile profile.json --min-coverage 0.7 --max-error 0.05",
      ),
    );
}
