import { printable } from "@credalgraph/core/helpers";
import { counted, type Table } from "@credalgraph/eval/internal";
import type { StudyPlan, StudyResult } from "@credalgraph/studies";
import { costTable, findingTable, gapSentences } from "@credalgraph/studies/internal";
import { paint, paragraphs } from "../../terminal/output.ts";
import { table } from "../../terminal/table.ts";
import { describeEstimate, describeUsage } from "../../terminal/usage.ts";

export function describePlan({ estimate, recalled }: StudyPlan): string {
  const done = recalled > 0 ? `The journal answers ${counted(recalled, "request")}. ` : "";
  if (estimate.calls === 0) return `${done}Nothing is left to ask.`;
  return `${done}At most ${counted(estimate.calls, "call")}, before retries. ${describeEstimate(estimate, "thinking")}`;
}

export function describeDryRun(plan: StudyPlan): string {
  const costs = plan.costs.length > 0 && titled("Estimate per method", costTable(plan.costs));
  return paragraphs([costs, describeGaps(plan), describePlan(plan)]);
}

export function describeResult(result: StudyResult): string {
  const { findings, costs, usage } = result;
  return paragraphs([
    ...findings.map((finding) => titled(finding.title, findingTable(finding))),
    costs.length > 0 && titled("Cost per method", costTable(costs)),
    describeGaps(result),
    `This command made ${describeUsage(usage)}.`,
  ]);
}

function titled(title: string, shown: Table): string {
  return `${paint("bold", printable(title))}\n${table(shown)}`;
}

function describeGaps({ gaps }: Pick<StudyResult, "gaps">): string {
  return gapSentences(gaps).map(printable).join("\n");
}
