import type { BatchOptions } from "@credalgraph/runs";
import { batch, planBatch } from "@credalgraph/runs";
import { EXIT } from "../../exit.ts";
import { Interrupted, interruptible } from "../../interruption.ts";
import { loadPanelOptions } from "../../settings/panel.ts";
import { note, print } from "../../terminal/output.ts";
import { type Progress, startProgress } from "../../terminal/progress.ts";
import type { BatchFlags } from "./command.ts";
import { describePlan, describeProgress, describeSummary } from "./describe.ts";

export async function run(questions: string, flags: BatchFlags): Promise<void> {
  const { out, concurrency, maxCost } = flags;
  const panel = await loadPanelOptions(flags);
  const options = { panel, questions, out, concurrency, maxCost, columns: columnsOf(flags) };
  if (flags.dryRun) return print(describePlan(await planBatch(options)));

  const summary = await batchWithProgress(options);
  if (summary.statuses.unavailable + summary.unasked > 0) process.exitCode = EXIT.unavailable;
  await print(describeSummary(summary, out));
}

async function batchWithProgress(options: BatchOptions) {
  let progress: Progress | undefined;
  try {
    return await interruptible((signal) =>
      batch({
        ...options,
        signal,
        onPlan(plan) {
          note(describePlan(plan));
          progress = startProgress(plan.toAsk, "rows");
        },
        onProgress: (soFar) => progress?.update(soFar.asked, describeProgress(soFar)),
      }),
    ).finally(() => progress?.stop());
  } catch (error) {
    if (error instanceof Interrupted) note("Interrupted. Repeat the command to resume.");
    throw error;
  }
}

/** Only the candidates can be spread over several columns. The library refuses any other. */
function columnsOf({ column = [] }: BatchFlags): BatchOptions["columns"] {
  const headers = new Map<string, string[]>();
  for (const [field, header] of column) headers.set(field, [...(headers.get(field) ?? []), header]);
  return Object.fromEntries(headers);
}
