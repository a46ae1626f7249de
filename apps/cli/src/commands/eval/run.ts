import { basename } from "node:path";
import { printable } from "@credalgraph/core/internal";
import { evaluate, htmlReport } from "@credalgraph/eval";
import { missedLimits } from "@credalgraph/eval/internal";
import { readRun } from "@credalgraph/runs";
import { EXIT } from "../../exit.ts";
import { htmlFile } from "../../result-file.ts";
import { loadDecision } from "../../settings/decision.ts";
import { note, print } from "../../terminal/output.ts";
import type { EvalFlags } from "./command.ts";
import { summary } from "./summary.ts";

export async function run(path: string, flags: EvalFlags): Promise<void> {
  const save = flags.html !== undefined && (await htmlFile(flags.html));
  const evaluation = await evaluate(readRun(path), await loadDecision(flags));
  const missed = missedLimits(evaluation, flags);
  // Set first, so that it stands even if the reader of stdout leaves early.
  if (missed.length > 0) process.exitCode = EXIT.heldBack;

  for (const warning of evaluation.warnings) note(`Warning: ${printable(warning)}`);
  if (save) await save(await htmlReport(evaluation, { title: `Evaluation of ${basename(path)}` }));
  await print(
    flags.json ? printable(JSON.stringify({ ...evaluation, missed })) : summary(evaluation),
  );
  if (save) note(`Wrote ${printable(flags.html!)}.`);
  for (const sentence of missed) note(sentence);
}
