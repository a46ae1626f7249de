import type { Report, Verdict } from "@credalgraph/core";
import { printable, quote } from "@credalgraph/core/helpers";
import { amount, explain } from "@credalgraph/core/internal";
import { lines, paint, paragraphs } from "../../terminal/output.ts";
import { pad, table, widest } from "../../terminal/table.ts";
import { describeUsage } from "../../terminal/usage.ts";
import { drawBars, likeliest, markOf } from "./bars.ts";
import { drawClaims, drawFields } from "./show-items.ts";

const COLOURS = {
  accept: "green",
  clarify: "yellow",
  abstain: "yellow",
  unavailable: "red",
} as const;

/** The bars, who is who on them, and the sentence that says what was decided. */
export function showVerdict(verdict: Verdict, columns: number): string {
  const sentence = paint(COLOURS[verdict.status], explain(verdict));
  const drawing = verdict.claims
    ? drawClaims(verdict)
    : verdict.fields
      ? drawFields(verdict)
      : drawBars(verdict, columns);
  return paragraphs([lines(drawing), legend(verdict), showCosts(verdict), sentence]);
}

function legend({ members, usage }: Verdict): string {
  const ids = members.map(({ id }) => printable(id));
  const listed = members.map((report, i) => {
    const mark = report.status === "ok" ? markOf(i) : "-";
    return `${paint("bold", mark)} ${pad(ids[i]!, widest(ids))}  ${remark(report)}`.trimEnd();
  });
  return lines([...listed, paint("dim", describeUsage(usage))]);
}

function remark(report: Report): string {
  if (report.status === "skipped")
    return paint("dim", `skipped: ${(report.reason ?? "not-needed").replaceAll("-", " ")}`);
  if (report.status === "ok") return printable(report.rationale?.replace(/\s+/g, " ") ?? "");
  return paint("red", printable(`failed [${report.error.code}]: ${report.error.message}`));
}

/** A line for each action, with the least and the most that it can be expected to cost. */
function showCosts(verdict: Verdict): string | undefined {
  if (!verdict.expectedCosts) return undefined;
  const drawn = new Set([null, ...likeliest(verdict).bounds.map(({ candidate }) => candidate)]);
  const actions = verdict.expectedCosts.filter(({ answer }) => drawn.has(answer));
  const rows = actions.map(({ answer, lower, upper }) => [
    answer === null ? "Abstain" : `Answer ${quote(answer)}`,
    amount(lower),
    amount(upper),
  ]);
  return table({ columns: ["Expected cost", "From", "Up to"], rows });
}
