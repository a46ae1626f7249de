import type { Command } from "commander";
import { amount, count } from "../../flag-values.ts";
import { examples, type FlagsOf, withFileFlags, withQuestionFlags } from "../../flags.ts";

export type BatchFlags = FlagsOf<typeof addBatch>;

export function addBatch(program: Command) {
  return withFileFlags(withQuestionFlags(program.command("batch")))
    .summary("put a file of questions to the panel")
    .description(
      "Put a file of questions to the panel, and record every report in a run. Repeat the command to resume: only what is missing or failed is asked.",
    )
    .argument("<questions>", "a CSV, TSV, JSON, JSON Lines or Excel file")
    .requiredOption("-o, --out <run>", "the run to write or resume")
    .option("--concurrency <n>", "questions in flight at once (4)", count)
    .option("--max-cost <x>", "stop before this command spends more; needs prices", amount)
    .option("--dry-run", "show how the file is read, count the calls and estimate the cost")
    .addHelpText(
      ...examples(
        "batch questions.jsonl --out run.jsonl",
        "batch tickets.csv --column question=Body -c refund -c reject --out run.jsonl --dry-run",
        "batch tickets.csv --config panel.mjs --max-cost 5 --out run.jsonl",
      ),
    );
}
