import { basename } from "node:path";
import { printable } from "@credalgraph/core/helpers";
import type { Evaluation } from "@credalgraph/eval";
import { evaluate, htmlReport } from "@credalgraph/eval";
import {
  agreementTable,
  decimal,
  differenceOf,
  fieldsTable,
  headline,
  keptTable,
  listsTable,
  meanCostsTable,
  missedLimits,
  redundancy,
  spending,
  stopsTable,
  systemsTable,
} from "@credalgraph/eval/internal";
import { EXIT } from "../../exit.ts";
import { labelledRun } from "../../labelled-run.ts";
import { htmlFile } from "../../result-file.ts";
import { loadDecision } from "../../settings/decision.ts";
import { note, paint, print } from "../../terminal/output.ts";
import { table } from "../../terminal/table.ts";
import type { EvalFlags } from "./command.ts";

export async function run(path: string, flags: EvalFlags): Promise<void> {
  const save = flags.html !== undefined && (await htmlFile(flags.html));
  const evaluation = await evaluate(labelledRun(path, flags), {
    ...(await loadDecision(flags)),
    tolerance: flags.tolerance,
  });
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

const KEY = `AURC: mean error over all coverages, surest rows first. ECE: calibration error.
Difference: the gate's error less that system's at equal coverage, in points, with a 95% interval.`;

export function summary(evaluation: Evaluation): string {
  const { rows, agreement, cascade, meanCosts } = evaluation;
  const costs = meanCosts && meanCostsTable(meanCosts);
  const fields = evaluation.kept
    ? keptTable(evaluation.kept)
    : evaluation.documents && fieldsTable(evaluation.documents, evaluation.systems);
  const lists = evaluation.documents && listsTable(evaluation.documents);
  const isLabelled = rows.scored > 0;
  const stops = cascade && stopsTable(cascade);
  const agreeing = !isLabelled && agreementTable(agreement!);
  const remarks = isLabelled ? aboutMembers(evaluation) : redundancy(agreement!);
  return [
    headline(evaluation).join("\n"),
    agreeing ? table(agreeing.columns, agreeing.rows) : scores(evaluation),
    costs && table(costs.columns, costs.rows),
    fields && `${table(fields.columns, fields.rows)}\n${paint("dim", fields.caption!)}`,
    lists && table(lists.columns, lists.rows),
    stops && table(stops.columns, stops.rows),
    [...spending(evaluation), ...remarks].map(printable).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function scores({ systems }: Evaluation): string {
  const { columns, rows } = systemsTable(systems);
  const compared = rows.map((cells, i) => [...cells, i === 0 ? "" : differenceOf(systems[i]!)]);
  return `${table([...columns, "Difference"], compared)}\n\n${paint("dim", KEY)}`;
}

function aboutMembers({ members, pairs: [closest] }: Evaluation): string[] {
  const idle = members.filter(({ contribution }) => contribution !== null && contribution <= 0);
  const sentences: string[] = [];
  if (idle.length > 0) {
    sentences.push(
      `Adding nothing to the members' average: ${idle.map(({ id }) => id).join(", ")}.`,
    );
  }
  if (closest && closest.correlation > 0) {
    const correlation = decimal(closest.correlation, 2);
    sentences.push(
      `Erring together most: ${closest.members.join(" and ")} (correlation ${correlation}).`,
    );
  }
  return sentences;
}
