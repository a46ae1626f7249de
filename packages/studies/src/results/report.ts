import { renderPage } from "@credalgraph/eval/internal";
import type { StudyResult } from "../result.ts";
import { costFigure, figuresOf } from "./figures.ts";
import { costTable, findingTable, gapSentences } from "./tables.ts";

/** A study's tables and figures, as one HTML page. */
export function studyReport({ study, findings, gaps, costs }: StudyResult): Promise<string> {
  const sections = findings.map((finding) => ({
    heading: finding.title,
    blocks: [findingTable(finding), ...figuresOf(finding)],
  }));
  if (costs.length > 0) {
    sections.push({ heading: "Cost per method", blocks: [costTable(costs), costFigure(costs)] });
  }
  return renderPage({
    title: `Study: ${study}`,
    intro: [
      "Sections, tables and figures are numbered as in “Verbalizing LLM’s Higher-order Uncertainty via Imprecise Probabilities” (arXiv 2603.10396).",
      ...gapSentences(gaps).map((warning) => ({ warning })),
    ],
    sections,
  });
}
