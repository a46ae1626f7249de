import type { Report, Verdict } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import { explain } from "@credalgraph/core/internal";
import { paint } from "../../terminal/output.ts";
import { pad, widest } from "../../terminal/table.ts";
import { describeUsage } from "../../terminal/usage.ts";
import { drawBars, markOf } from "./bars.ts";
import { drawClaims } from "./show-claims.ts";
import { showCosts } from "./show-costs.ts";
import { drawFields } from "./show-record.ts";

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
  const blocks = [drawing, legend(verdict), showCosts(verdict), [sentence]];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function legend({ members, usage }: Verdict): string[] {
  const ids = members.map(({ id }) => printable(id));
  const lines = members.map((report, i) => {
    const mark = report.status === "ok" ? markOf(i) : "-";
    return `${paint("bold", mark)} ${pad(ids[i]!, widest(ids))}  ${remark(report)}`.trimEnd();
  });
  return [...lines, paint("dim", describeUsage(usage))];
}

function remark(report: Report): string {
  if (report.status === "skipped")
    return paint("dim", `skipped: ${(report.reason ?? "not-needed").replaceAll("-", " ")}`);
  if (report.status === "ok") return printable(report.rationale?.replace(/\s+/g, " ") ?? "");
  return paint("red", printable(`failed [${report.error.code}]: ${report.error.message}`));
}
