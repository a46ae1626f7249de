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
import { type Page, renderPage } from "./page.ts";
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
  return renderPage({
    title,
    ...("gates" in evaluation ? pageOfGates(evaluation) : pageOf(evaluation)),
  });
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
  const { rows, agreement, cascade, warnings } = evaluation;
  const limits = limitsTable(evaluation);
  const [comparing, ...details] = rows.scored > 0 ? scored(evaluation) : [];
  const sections = [
    comparing,
    limits && { heading: "The promise", blocks: [limits] },
    agreement && {
      heading: "Agreement, not accuracy",
      blocks: [agreementTable(agreement), ...redundancy(agreement)],
    },
    cascade && { heading: "The cascade", blocks: cascadeBlocks(cascade) },
    ...(comparing ? details : [members(evaluation)]),
    { heading: "Rows and settings", blocks: [...aboutRows(evaluation), settings(evaluation)] },
  ];
  return {
    intro: [...headline(evaluation), ...warnings.map((warning) => ({ warning }))],
    sections: sections.filter((section) => section !== undefined),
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

function scored(evaluation: Evaluation): Page["sections"] {
  const { systems, mistakes, meanCosts, documents, kept } = evaluation;
  const aboutMistakes =
    mistakes.length > 0
      ? `A bar runs from a candidate's lower to its upper ${evaluation.uncalibrated ? "score" : "probability"}, ${meanCosts ? "and each ring is what a member stated" : "each ring is what a member stated, and the dashed line is minLower"}. Check the labels first: a sure mistake is often a wrong label.`
      : "The gate accepted no wrong answer.";
  return [
    {
      heading: "Error at equal coverage",
      blocks: [riskCoverageFigure(evaluation), comparisonTable(evaluation)],
    },
    ...(meanCosts ? [{ heading: "Mean cost", blocks: [meanCostsTable(meanCosts)] }] : []),
    ...(documents
      ? [
          {
            heading: "By field",
            blocks: [fieldsTable(documents, systems), listsTable(documents) ?? []].flat(),
          },
        ]
      : []),
    ...(kept ? [{ heading: "Claims kept", blocks: [keptTable(kept)] }] : []),
    { heading: "Each system as it is set", blocks: [systemsTable(systems)] },
    { heading: "Calibration", blocks: [reliabilityFigure(evaluation)] },
    members(evaluation),
    { heading: "Confusion by label", blocks: [labelsTable(evaluation)] },
    {
      heading: "The worst accepted mistakes",
      blocks: [aboutMistakes, ...mistakes.map(mistakeFigure)],
    },
  ];
}

function members(evaluation: Evaluation): Page["sections"][number] {
  const pairs = evaluation.pairs.length > 0 ? [pairsTable(evaluation)] : [];
  return {
    heading: "Members, cost and time",
    blocks: [...spending(evaluation), membersTable(evaluation), ...pairs],
  };
}
