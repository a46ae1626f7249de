import type { PanelOptions } from "@credalgraph/agents";
import { printable, quote } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import { fieldsOf } from "@credalgraph/core/kinds/record";
import type { BatchPlan, Question } from "@credalgraph/runs";
import { labelsOf, NOTATIONS } from "@credalgraph/runs/internal";
import { paint } from "../../terminal/output.ts";
import { pad } from "../../terminal/table.ts";

const ITEMS_SHOWN = 20;

export function describeColumns({ columns }: BatchPlan): string {
  const sources = Object.entries(columns).map(([field, names]) => `${field} from ${listed(names)}`);
  return `Reading ${sources.join("; ")}.`;
}

/** What a dry run shows of a file, so that a misreading is seen before it is paid for. */
export function describeReading(
  plan: BatchPlan,
  shared: PanelOptions["candidates"],
  schema?: JsonSchema,
): string {
  const { ignoredColumns, answersAs, firstQuestions } = plan;
  const lines = [describeColumns(plan)];
  if (ignoredColumns.length > 0) lines.push(`Ignoring ${listed(ignoredColumns)}.`);
  if (answersAs !== "text") lines.push(`Answers are read as ${NOTATIONS[answersAs].meaning}.`);
  if (schema) lines.push(`Filling in ${listed(fieldsOf(schema).map(({ name }) => name))}.`);
  const shown = firstQuestions.map((question) =>
    describeQuestion(question, shared, Boolean(schema)),
  );
  return [lines.join("\n"), ...shown].join("\n\n");
}

function describeQuestion(
  asked: Question,
  shared: PanelOptions["candidates"],
  isRecord: boolean,
): string {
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
  const lines = Object.entries(fields).flatMap(([name, text]) =>
    text ? `  ${pad(name, 14)}${text}` : [],
  );
  return [paint("bold", `Question ${quote(id)}`), ...lines].join("\n");
}

/** The start of each paragraph, since each may come from a column of its own. */
function excerpt(question: string): string {
  const parts = question.split("\n\n");
  return (parts.length > 3 ? [parts[0], "…", parts.at(-1)] : parts).map(quote).join(" + ");
}

function listed(items: readonly string[]): string {
  const more = items.length > ITEMS_SHOWN ? ` and ${items.length - ITEMS_SHOWN} more` : "";
  return items.slice(0, ITEMS_SHOWN).map(quote).join(", ") + more;
}
