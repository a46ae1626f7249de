import { printable } from "@credalgraph/core/internal";
import { counted, money } from "@credalgraph/eval/internal";
import type { BatchPlan, BatchSummary } from "@credalgraph/runs";
import { describeUsage } from "../../terminal/usage.ts";

export function describePlan({
  questions,
  labelled,
  openEnded,
  toAsk,
  estimate,
}: BatchPlan): string {
  const open = openEnded > 0 ? `, ${openEnded} open-ended for want of candidates` : "";
  const file = `${counted(questions, "question")}: ${labelled} with a right answer${open}.`;
  if (toAsk === 0) return `${file}\nAll are in the run already.`;
  const done = toAsk < questions ? ` (${questions - toAsk} done before)` : "";
  const cost =
    estimate.cost === null
      ? "Give the members prices to see the cost"
      : `Estimated cost ${money(estimate.cost)}, before retries and thinking`;
  return `${file}\n${toAsk} to ask${done}, in ${counted(estimate.calls, "call")}. ${cost}.`;
}

export function describeProgress({ usage, failures }: BatchSummary): string {
  const cost = usage.cost === null ? [] : [`cost ${money(usage.cost)}`];
  const failing = failures.map(({ member, code, rows }) => `${member}: ${rows} × ${code}`);
  return printable([...cost, ...failing].join(" · "));
}

export function describeSummary(summary: BatchSummary, out: string): string {
  const { statuses, asked, unasked, failures, usage } = summary;
  const { accept, abstain, clarify, unavailable } = statuses;
  const rows = counted(accept + abstain + clarify + unavailable, "row");
  const lines = [
    `${rows} in ${out}: ${accept} accepted, ${abstain} abstained, ${clarify} to clarify, ${unavailable} unavailable.`,
    `Asked ${counted(asked, "row")}: ${describeUsage(usage)}.`,
    ...failures.map(
      ({ member, rows, code, message }) =>
        `${member} failed on ${counted(rows, "row")} [${code}]: ${message}`,
    ),
  ];
  if (unasked > 0) lines.push(`--max-cost left ${counted(unasked, "row")} unasked.`);
  if (unasked + failures.length > 0) lines.push("Repeat the command to ask for what is missing.");
  return lines.map(printable).join("\n");
}
