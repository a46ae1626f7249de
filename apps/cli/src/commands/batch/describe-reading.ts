import type { PanelOptions } from "@credalgraph/agents";
import { printable, quote, quoteSome } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import { fieldsOf } from "@credalgraph/core/kinds/record";
import type { BatchPlan, Question } from "@credalgraph/runs";
import { labelsOf, NOTATIONS } from "@credalgraph/runs/internal";
import { lines, paint, paragraphs } from "../../terminal/output.ts";
import { pad } from "../../terminal/table.ts";

type Candidates = PanelOptions["candidates"];

const ITEMS_SHOWN = 20;

export function describeColumns({ columns }: BatchPlan): string {
  const sources = Object.entries(columns).map(([field, names]) => `${field} from ${listed(names)}`);
  return `Reading ${sources.join("; ")}.`;
}

/** What a dry run shows of a file, so that a misreading is seen before it is paid for. */
export function describeReading(plan: BatchPlan, shared: Candidates, schema?: JsonSchema): string {
  const { ignoredColumns, answersAs, firstQuestions } = plan;
  const reading = lines([
    describeColumns(plan),
    ignoredColumns.length > 0 && `Ignoring ${listed(ignoredColumns)}.`,
    answersAs !== "text" && `Answers are read as ${NOTATIONS[answersAs].meaning}.`,
    schema && `Filling in ${listed(fieldsOf(schema).map(({ name }) => name))}.`,
  ]);
  const shown = firstQuestions.map((each) => describeQuestion(each, shared, Boolean(schema)));
  return paragraphs([reading, ...shown]);
}

function describeQuestion(asked: Question, shared: Candidates, isRecord: boolean): string {
  const { id, question, candidates = shared, answers, baseline, verify, instructions } = asked;
  const { scale, passAt, compare, ground, group } = asked;
  const offered = candidates ? listed(labelsOf(candidates)) : "none, so the members propose them";
  const fields = {
    question: typeof question === "string" ? excerpt(question) : `${question.length} messages`,
    instructions: instructions && quote(instructions),
    verify: verify && quote(verify),
    scale: scale && listed(Array.isArray(scale) ? [scale.join(" to ")] : Object.keys(scale)),
    passAt: passAt?.toString(),
    compare: compare && listed([compare.a, compare.b]),
    ground:
      ground &&
      `${quote(ground.text ?? ground.claims!.join(" "))}, against ${listed([...ground.sources])}`,
    candidates: verify || scale || compare || ground || isRecord ? undefined : offered,
    answer: (isRecord ? printable(answers.join()) : listed(answers)) || "none",
    baseline: baseline && quote(baseline),
    group: group && quote(group),
  };
  const shown = Object.entries(fields).map(([name, text]) => text && `  ${pad(name, 14)}${text}`);
  return lines([paint("bold", `Question ${quote(id)}`), ...shown]);
}

/** The start of each paragraph, since each may come from a column of its own. */
function excerpt(question: string): string {
  const parts = question.split("\n\n");
  return (parts.length > 3 ? [parts[0], "…", parts.at(-1)] : parts).map(quote).join(" + ");
}

function listed(items: readonly string[]): string {
  return quoteSome(items, ITEMS_SHOWN);
}
