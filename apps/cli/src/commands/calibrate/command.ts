import type { Command } from "commander";
import { amount, count, errorLimit, proportion, tolerance } from "../../flag-values.ts";
import { examples, type FlagsOf, withLabelledRun } from "../../flags.ts";

export type CalibrateFlags = FlagsOf<typeof addCalibrate>;

export function addCalibrate(program: Command) {
  const command = program
    .command("calibrate")
    .summary("learn how far to trust each member, and certify an error rate")
    .description(
      "Learn from a run how far to trust each member, and write that as a profile. With --coverage, it needs no label. With --max-error, also certify the gate on rows that the fit did not see; if that fails, exit 3 and write nothing. It calls no model.",
    )
    .requiredOption("--out <file>", "where to write the profile")
    .option(
      "--max-error <e>",
      "the error rate among accepted answers to certify; repeat ANSWER=E to give each its own",
      errorLimit,
    )
    .option(
      "--coverage <share>",
      "with no labels: accept about this share, surest first",
      proportion,
    )
    .option("--tolerance <n>", "count an answer within this of the right level as right", tolerance)
    .option("--confidence <c>", "how sure the certificate is (0.9)", proportion)
    .option("--max-members <n>", "give weight to at most this many members", count)
    .option("--cascade", "ask members in stages, and stop once the rest are unlikely to matter")
    .option(
      "--max-stages <n>",
      "bound a cascade's latency by asking several members at once",
      count,
    )
    .option("--abstain-cost <x>", "what an unanswered question costs, in prices or calls", amount)
    .option("--reference <member>", "with no labels: certify agreement with this member")
    .option(
      "--one-look",
      "with --labels: they are final, so do not correct for testing more than once",
    )
    .addHelpText(
      ...examples(
        "calibrate live.jsonl --coverage 0.8 --out profile.json",
        "calibrate run.jsonl --max-error 0.05 --out profile.json",
        "calibrate run.jsonl --max-error 0.1 --confidence 0.95 --max-members 3 --out cheap.json",
        "calibrate run.jsonl --max-error refund=0.02 --max-error reject=0.2 --out profile.json",
        "calibrate stars.jsonl --max-error 0.05 --tolerance 1 --out judges.json",
        "calibrate run.jsonl --max-error 0.1 --cascade --out cascade.json",
        "calibrate run.jsonl --max-error 0.05 --reference large --out cascade.json",
      ),
    );
  return withLabelledRun(command);
}
