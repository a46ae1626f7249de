import type { GateEvaluations } from "../evaluate/evaluate.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { answerName } from "../risks/risk.ts";
import { agreementTable, redundancy } from "./agreement.ts";
import { cascadeBlocks } from "./cascade.ts";
import { fieldsTable, listsTable } from "./documents.ts";
import { mistakeFigure, reliabilityFigure, riskCoverageFigure } from "./figures.ts";
import { groupSentences } from "./groups.ts";
import { headline } from "./headline.ts";
import { keptTable } from "./kept.ts";
import { meanCostsTable } from "./mean-costs.ts";
import { type Block, type Page, renderPage } from "./page.ts";
import { aboutRows, spending } from "./sentences.ts";
import {
  comparisonTable,
  labelsTable,
  limitsTable,
  membersTable,
  pairsTable,
  systemsTable,
} from "./tables.ts";

/**
 * An evaluation as one HTML document that needs no script and no network.
 *
 * @example
 * await writeFile("report.html", await htmlReport(await evaluate(readRun("run.jsonl"))));
 */
export function htmlReport(
  evaluation: Evaluation | GateEvaluations,
  { title = "Panel evaluation" } = {},
) {
  const page = "gates" in evaluation ? pageOfGates(evaluation) : pageOf(evaluation);
  return renderPage({ title, ...page });
}

function pageOfGates({ gates, groups }: GateEvaluations): Omit<Page, "title"> {
  const sections = gates.flatMap(({ name, evaluation }) => {
    const { intro, sections } = pageOf(evaluation);
    const named = sections.map((each) => ({ ...each, heading: `${name}: ${each.heading}` }));
    return [{ heading: name, blocks: intro }, ...named];
  });
  return { intro: groups ? [groupSentences(groups).join(" ")] : [], sections };
}

function pageOf(evaluation: Evaluation): Required<Omit<Page, "title">> {
  const { systems, agreement, cascade, meanCosts, documents, kept, pairs, warnings } = evaluation;
  const isLabelled = evaluation.rows.scored > 0;
  const limits = limitsTable(evaluation);
  const lists = documents?.lists ? [listsTable(documents.lists)] : [];
  const paired = pairs.length > 0 ? [pairsTable(evaluation)] : [];
  const sections: Record<string, Block[] | false | undefined> = {
    "Error at equal coverage": isLabelled && [
      riskCoverageFigure(evaluation),
      comparisonTable(evaluation),
    ],
    "The promise": limits && [limits],
    "Agreement, not accuracy": agreement && [agreementTable(agreement), ...redundancy(agreement)],
    "The cascade": cascade && cascadeBlocks(cascade),
    "Mean cost": meanCosts && [meanCostsTable(meanCosts)],
    "By field": documents && [fieldsTable(documents, systems), ...lists],
    "Claims kept": kept && [keptTable(kept)],
    "Each system as it is set": isLabelled && [systemsTable(systems)],
    Calibration: isLabelled && [reliabilityFigure(evaluation)],
    "Members, cost and time": [...spending(evaluation), membersTable(evaluation), ...paired],
    "Confusion by label": isLabelled && [labelsTable(evaluation)],
    "The worst accepted mistakes": isLabelled && mistakeBlocks(evaluation),
    "Rows and settings": [...aboutRows(evaluation), settings(evaluation)],
  };
  return {
    intro: [...headline(evaluation), ...warnings.map((warning) => ({ warning }))],
    sections: Object.entries(sections).flatMap(([heading, blocks]) =>
      blocks ? { heading, blocks } : [],
    ),
  };
}

function settings({ gate: { minLower, ...others }, answerGates, meanCosts }: Evaluation): string {
  const thresholds = answerGates?.map(
    (each) => `minLower ${each.minLower ?? "out of reach"} for ${answerName(each.answer)}`,
  );
  const limits = [
    ...(meanCosts ? ["costs in place of minLower"] : (thresholds ?? [`minLower ${minLower}`])),
    ...Object.entries(others).map((limit) => limit.join(" ")),
  ];
  return `The gate's limits: ${limits.join(", ")}.`;
}

function mistakeBlocks({ mistakes, meanCosts, uncalibrated }: Evaluation): Block[] {
  if (mistakes.length === 0) return ["The gate accepted no wrong answer."];
  const key = `A bar runs from a candidate's lower to its upper ${uncalibrated ? "score" : "probability"}, ${meanCosts ? "and each ring is what a member stated" : "each ring is what a member stated, and the dashed line is minLower"}. Check the labels first: a sure mistake is often a wrong label.`;
  return [key, ...mistakes.map(mistakeFigure)];
}
