import { type Command, InvalidArgumentError } from "commander";
import { amount, count, examples, type PanelFlags, withPanelFlags } from "../../flags.ts";

export interface BatchFlags extends PanelFlags {
  out: string;
  column?: [field: string, header: string][];
  concurrency?: number;
  maxCost?: number;
  dryRun?: boolean;
}

export function addBatch(program: Command): void {
  withPanelFlags(program.command("batch"))
    .summary("put a file of questions to the panel")
    .description(
      "Put a file of questions to the panel, and record every report in a run. Repeat the command to resume: only what is missing or failed is asked.",
    )
    .argument("<questions>", "a CSV, TSV, JSON or JSON Lines file")
    .requiredOption("-o, --out <run>", "the run to write or resume")
    .option(
      "--column <field=header>",
      "where id, question, candidates, answer, baseline, verify or instructions is",
      pair,
    )
    .option("--concurrency <n>", "questions in flight at once (4)", count)
    .option("--max-cost <x>", "stop before this command spends more; needs prices", amount)
    .option("--dry-run", "check the file, count the calls and estimate the cost")
    .addHelpText(
      "after",
      examples(
        "batch questions.jsonl --out run.jsonl",
        "batch tickets.csv --column question=Body -c refund -c reject --out run.jsonl --dry-run",
        "batch tickets.csv --config panel.mjs --max-cost 5 --out run.jsonl",
      ),
    )
    .action(async (path: string, flags: BatchFlags) => {
      const { run } = await import("./run.ts");
      await run(path, flags);
    });
}

function pair(text: string, earlier: BatchFlags["column"] = []): BatchFlags["column"] {
  const [, field, header] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (field && header) return [...earlier, [field.trim().toLowerCase(), header]];
  throw new InvalidArgumentError("Give FIELD=HEADER, such as question=Body.");
}
