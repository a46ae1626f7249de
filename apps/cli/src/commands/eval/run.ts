import { basename } from "node:path";
import { printable } from "@credalgraph/core/helpers";
import type { Evaluation, GateEvaluations } from "@credalgraph/eval";
import { evaluate, evaluateGates, htmlReport } from "@credalgraph/eval";
import { groupSentences, missedLimits, summaryOf } from "@credalgraph/eval/internal";
import { EXIT } from "../../exit.ts";
import { labelledRun } from "../../labelled-run.ts";
import { htmlFile } from "../../result-file.ts";
import { loadDecision } from "../../settings/decision.ts";
import { json, lines, note, paint, paragraphs, print, warn } from "../../terminal/output.ts";
import { table } from "../../terminal/table.ts";
import type { EvalFlags } from "./command.ts";

export async function run(path: string, flags: EvalFlags): Promise<void> {
  const save = flags.html !== undefined && (await htmlFile(flags.html));
  const { gates, groups } = await evaluateRun(path, flags);
  const only = gates.length === 1 ? gates[0]!.evaluation : undefined;
  const byGate = (say: (evaluation: Evaluation) => string[]) =>
    gates.flatMap(({ name, evaluation }) =>
      say(evaluation).map((text) => (only ? text : `${name}: ${text}`)),
    );
  const missed = byGate((evaluation) => missedLimits(evaluation, flags));
  // Set first, so that it stands even if the reader of stdout leaves early.
  if (missed.length > 0) process.exitCode = EXIT.heldBack;

  for (const warning of byGate(({ warnings }) => warnings)) warn(warning);
  const found = only ?? { gates, groups };
  if (save) await save(await htmlReport(found, { title: `Evaluation of ${basename(path)}` }));
  if (flags.json) await print(json({ ...found, missed }));
  else await print(only ? summary(only) : summaryOfGates({ gates, groups }));
  for (const sentence of missed) note(printable(sentence));
}

async function evaluateRun(path: string, flags: EvalFlags): Promise<GateEvaluations> {
  const { panel, groupBy, tolerance } = flags;
  const options = { ...(await loadDecision(flags)), panel, groupBy, tolerance };
  const rows = labelledRun(path, flags);
  // A profile is for one gate.
  if (!panel && !options.profile) return evaluateGates(rows, options);
  return { gates: [{ name: "", evaluation: await evaluate(rows, options) }] };
}

function summaryOfGates({ gates, groups }: GateEvaluations): string {
  const heading = (text: string) => paint("bold", printable(text));
  return paragraphs([
    ...gates.map(({ name, evaluation }) => lines([heading(`Gate ${name}`), summary(evaluation)])),
    groups && lines([heading("All gates"), ...groupSentences(groups)]),
  ]);
}

export function summary(evaluation: Evaluation): string {
  const parts = summaryOf(evaluation);
  return paragraphs(
    parts.map((part) => (Array.isArray(part) ? lines(part.map(printable)) : table(part))),
  );
}
