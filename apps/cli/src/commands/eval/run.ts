import { basename } from "node:path";
import { printable } from "@credalgraph/core/helpers";
import type { Evaluation, GateEvaluations } from "@credalgraph/eval";
import { evaluate, evaluateGates, htmlReport } from "@credalgraph/eval";
import {
  aboutRows,
  agreementTable,
  decimal,
  differenceOf,
  fieldsTable,
  groupSentences,
  headline,
  keptTable,
  limitsTable,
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
  const { gates, groups } = await evaluateRun(path, flags);
  const only = gates.length === 1 ? gates[0]!.evaluation : undefined;
  const byGate = (say: (evaluation: Evaluation) => string[]) =>
    gates.flatMap(({ name, evaluation }) =>
      say(evaluation).map((text) => (only ? text : `${name}: ${text}`)),
    );
  const missed = byGate((evaluation) => missedLimits(evaluation, flags));
  // Set first, so that it stands even if the reader of stdout leaves early.
  if (missed.length > 0) process.exitCode = EXIT.heldBack;

  for (const warning of byGate(({ warnings }) => warnings)) note(`Warning: ${printable(warning)}`);
  const found = only ?? { gates, groups };
  if (save) await save(await htmlReport(found, { title: `Evaluation of ${basename(path)}` }));
  if (flags.json) await print(printable(JSON.stringify({ ...found, missed })));
  else await print(only ? summary(only) : summaryOfGates({ gates, groups }));
  if (save) note(`Wrote ${printable(flags.html!)}.`);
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
  return [
    ...gates.map(({ name, evaluation }) => `${heading(`Gate ${name}`)}\n${summary(evaluation)}`),
    ...(groups ? [[heading("All gates"), ...groupSentences(groups)].join("\n")] : []),
  ].join("\n\n");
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
  const limits = limitsTable(evaluation);
  const stops = cascade && stopsTable(cascade);
  const agreeing = !isLabelled && agreementTable(agreement!);
  const remarks = isLabelled ? aboutMembers(evaluation) : redundancy(agreement!);
  return [
    headline(evaluation).join("\n"),
    agreeing ? table(agreeing.columns, agreeing.rows) : scores(evaluation),
    limits && table(limits.columns, limits.rows),
    costs && table(costs.columns, costs.rows),
    fields && `${table(fields.columns, fields.rows)}\n${paint("dim", fields.caption!)}`,
    lists && table(lists.columns, lists.rows),
    stops && table(stops.columns, stops.rows),
    [...spending(evaluation), ...remarks, ...aboutRows(evaluation)].map(printable).join("\n"),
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
