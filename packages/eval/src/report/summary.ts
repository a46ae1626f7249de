import type { Evaluation } from "../evaluate/evaluation.ts";
import { decimal } from "../format.ts";
import { agreementTable, redundancy } from "./agreement.ts";
import { stopsTable } from "./cascade.ts";
import { fieldsTable, listsTable } from "./documents.ts";
import { headline } from "./headline.ts";
import { keptTable } from "./kept.ts";
import { meanCostsTable } from "./mean-costs.ts";
import type { Table } from "./page.ts";
import { aboutRows, spending } from "./sentences.ts";
import { differenceOf, limitsTable, systemsTable } from "./tables.ts";

const KEY = `AURC: mean error over all coverages, surest rows first. ECE: calibration error.
Difference: the gate's error less that system's at equal coverage, in points, with a 95% interval.`;

/** The part of the report that fits a terminal: tables, and runs of sentences. */
export function summaryOf(evaluation: Evaluation): (Table | string[])[] {
  const { rows, systems, agreement, cascade, meanCosts, documents, kept } = evaluation;
  const remarks = rows.scored > 0 ? aboutMembers(evaluation) : redundancy(agreement!);
  return [
    headline(evaluation),
    rows.scored > 0 ? scoresTable(evaluation) : agreementTable(agreement!),
    limitsTable(evaluation),
    meanCosts && meanCostsTable(meanCosts),
    kept && keptTable(kept),
    documents && fieldsTable(documents, systems),
    documents?.lists && listsTable(documents.lists),
    cascade && stopsTable(cascade),
    [...spending(evaluation), ...remarks, ...aboutRows(evaluation)],
  ].filter((part) => part !== undefined);
}

function scoresTable({ systems }: Evaluation): Table {
  const { columns, rows } = systemsTable(systems);
  const compared = rows.map((cells, i) => [...cells, i === 0 ? "" : differenceOf(systems[i]!)]);
  return { columns: [...columns, "Difference"], rows: compared, caption: KEY };
}

function aboutMembers({ members, pairs: [closest] }: Evaluation): string[] {
  const idle = members.filter(({ contribution }) => contribution !== null && contribution <= 0);
  return [
    idle.length > 0 &&
      `Adding nothing to the members' average: ${idle.map(({ id }) => id).join(", ")}.`,
    closest &&
      closest.correlation > 0 &&
      `Erring together most: ${closest.members.join(" and ")} (correlation ${decimal(closest.correlation, 2)}).`,
  ].filter((sentence) => typeof sentence === "string");
}
