import { pick, printable } from "@credalgraph/core/helpers";
import { counted, money, promiseOf } from "@credalgraph/eval/internal";
import { type Progress, startProgress } from "@credalgraph/local";
import type { BatchOptions, BatchPlan, BatchSummary } from "@credalgraph/runs";
import { batch, planBatch } from "@credalgraph/runs";
import { EXIT } from "../../exit.ts";
import { resumable } from "../../interruption.ts";
import { loadPanelOptions } from "../../settings/panel.ts";
import { loadSchema } from "../../settings/schema.ts";
import { lines, note, paragraphs, print } from "../../terminal/output.ts";
import { describeEstimate, describeUsage } from "../../terminal/usage.ts";
import type { BatchFlags } from "./command.ts";
import { describeColumns, describeReading } from "./describe-reading.ts";

export async function run(questions: string, flags: BatchFlags): Promise<void> {
  const record = await loadSchema(flags);
  const panel = await loadPanelOptions(flags);
  const options = {
    ...pick(flags, ["out", "concurrency", "maxCost", "scale", "passAt"]),
    ...pick(flags, ["answersAs", "sheet", "skipFaulty", "encoding"]),
    ...record,
    panel,
    questions,
    columns: flags.column,
  };
  if (flags.dryRun) {
    const plan = await planBatch(options);
    const reading = describeReading(plan, panel.candidates, record.schema);
    return print(paragraphs([reading, describePlan(plan)]));
  }

  const summary = await batchWithProgress(options);
  if (summary.statuses.unavailable + summary.unasked > 0) process.exitCode = EXIT.unavailable;
  const certificate = panel.profile?.certificate;
  const caveat = certificate?.reference ? `\nThe profile promises ${promiseOf(certificate)}.` : "";
  await print(describeSummary(summary, flags.out) + caveat);
}

function batchWithProgress(options: BatchOptions) {
  let progress: Progress | undefined;
  const onPlan = (plan: BatchPlan) => {
    note(`${describeColumns(plan)}\n${describePlan(plan)}`);
    progress = startProgress(plan.toAsk, "rows");
  };
  const onProgress = (soFar: BatchSummary) =>
    progress?.update(soFar.asked, describeProgress(soFar));
  return resumable((signal) =>
    batch({ ...options, signal, onPlan, onProgress }).finally(() => progress?.stop()),
  );
}

function describePlan(plan: BatchPlan): string {
  const { questions, labelled, openEnded, skipped, toAsk, estimate, atMost, unforeseen } = plan;
  const open = openEnded > 0 ? `, ${openEnded} open-ended for want of candidates` : "";
  const faulty = skipped > 0 ? ` Skipped ${counted(skipped, "faulty row")}.` : "";
  const file = `${counted(questions, "question")}: ${labelled} with a right answer${open}.${faulty}`;
  if (toAsk === 0) return `${file}\nAll are in the run already.`;
  const done = toAsk < questions ? ` (${questions - toAsk} done before)` : "";
  return lines([
    file,
    `${toAsk} to ask${done}, in ${counted(estimate.calls, "call")}. ${describeEstimate(estimate, "retries and thinking")}`,
    atMost.calls > estimate.calls &&
      `That is the cascade's average. If it never stopped early: ${describeUsage(atMost)}.`,
    unforeseen.length > 0 &&
      `An agent's calls cannot be foreseen, so expect more: each run of ${printable(unforeseen.join(", "))} is counted as one. --max-cost goes by what is spent.`,
    ...plan.listPrices.map(
      ({ member, model, input, output }) =>
        `${printable(member)} is priced as ${model}: $${input} in and $${output} out, per million tokens.`,
    ),
  ]);
}

function describeProgress({ usage, failures }: BatchSummary): string {
  const cost = usage.cost === null ? [] : [`cost ${money(usage.cost)}`];
  const failing = failures.map(({ member, code, rows }) => `${member}: ${rows} × ${code}`);
  return printable([...cost, ...failing].join(" · "));
}

function describeSummary(summary: BatchSummary, out: string): string {
  const { statuses, asked, unasked, failures, usage, outage } = summary;
  const { accept, abstain, clarify, unavailable } = statuses;
  const rows = counted(accept + abstain + clarify + unavailable, "row");
  const said = [
    `${rows} in ${out}: ${accept} accepted, ${abstain} abstained, ${clarify} to clarify, ${unavailable} unavailable.`,
    `Asked ${counted(asked, "row")}: ${describeUsage(usage)}.`,
    ...failures.map(
      ({ member, rows, code, message }) =>
        `${member} failed on ${counted(rows, "row")} [${code}]: ${message}`,
    ),
  ];
  const down = outage?.map(({ member, code }) => `${member} [${code}]`).join(", ");
  const cause = down ? `An outage of ${down}` : "--max-cost";
  if (unasked > 0) said.push(`${cause} left ${counted(unasked, "row")} unasked.`);
  if (unasked + failures.length > 0) said.push("Repeat the command to ask for what is missing.");
  return lines(said.map(printable));
}
