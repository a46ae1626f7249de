import type { StudyOptions } from "@credalgraph/studies";
import { Argument, type Command } from "commander";
import { amount, collect, count, listOf, proportion, wholeNumber } from "../../flag-values.ts";
import { examples, type FlagsOf, withFileFlags } from "../../flags.ts";

export type StudyFlags = FlagsOf<typeof addStudy>;
type Study = StudyOptions["study"];

const STUDIES: Record<Study, string> = {
  noise: "does only first-order uncertainty rise with ambiguity? (4.1)",
  examples: "does second-order uncertainty fall with more examples? (4.2)",
  ensemble: "Credal against the mean of several models (4.3)",
  ambiguity: "which score finds ambiguous questions? (5.1)",
  correctness: "which score finds wrong answers? (table 1, figure 10)",
  reference: "the scores against a known distribution of answers (D.2)",
  decisions: "which decision rule explains the model's answer? (5.2)",
};

export function addStudy(program: Command) {
  const studies = Object.entries(STUDIES).map(([name, asks]) => `  ${name.padEnd(13)}${asks}`);
  return withFileFlags(program.command("study"))
    .summary("run one of the paper's experiments")
    .description(
      "Run one of the paper's experiments on each member, with the paper's defaults. Repeat the command to resume: no reply is paid for twice.",
    )
    .addArgument(new Argument("<name>", "the study").choices(Object.keys(STUDIES) as Study[]))
    .argument("[questions...]", "question files; the first three studies can make their own task")
    .optionsGroup("Asking:")
    .option("-m, --member <provider:model>", "a model to study; repeat for each", collect)
    .option("-c, --candidate <text>", "an answer for rows that list none; repeat for each", collect)
    .option("--instructions <text>", "your own prompt, such as a policy")
    .option("--config <file>", "panel options, as JSON or a module's default export")
    .option("--concurrency <n>", "requests in flight at once (8)", count)
    .option("--max-cost <x>", "stop once this command has spent so much; needs prices", amount)
    .optionsGroup("Measuring:")
    .option("--score <ids>", "scores to compare, such as vanilla,probint", listOf(String))
    .option("--size <n>", "questions to sample from each file (200)", count)
    .option("--repeats <n>", "runs of the whole study (5)", count)
    .option("--samples <n>", "for each score that samples (5)", count)
    .option("--sets <n>", "independent sets of in-context examples (5)", count)
    .option("--noise <p,…>", "chances that a letter is lower-cased", listOf(proportion))
    .option("--examples <m,…>", "numbers of in-context examples", listOf(wholeNumber))
    .option("--seed <n>", "of the sample, the task and the order of candidates (0)", wholeNumber)
    .optionsGroup("Options:")
    .option("-o, --out <journal>", "where replies are kept", "credalgraph-study.jsonl")
    .option("--html <file>", "also write a report with the figures")
    .option("--json", "print the result as JSON")
    .option("--dry-run", "check the files, count the calls and estimate the cost")
    .addHelpText("after", `\nStudies:\n${studies.join("\n")}`)
    .addHelpText(
      ...examples(
        "study noise -m openai:gpt-6-luna --dry-run",
        "study correctness mmlu-pro.jsonl ambigqa.jsonl -m openai:gpt-6-luna --html table-1.html",
        "study ambiguity ambigqa.jsonl --score definetti-set,semantic-entropy --size 50",
      ),
    );
}
