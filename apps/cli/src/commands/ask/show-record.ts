import type { Verdict } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import { explain, objectionTo } from "@credalgraph/core/internal";
import { decimal } from "@credalgraph/eval/format";
import { pad, widest } from "../../terminal/table.ts";

const LONGEST_VALUE = 60;

/** A line for each field, and under an unsure one the reason. */
export function drawFields(record: Verdict): string[] {
  const fields = Object.entries(record.fields!);
  const names = fields.map(([name]) => printable(name));
  const values = fields.map(([, { answer }]) => shortened(printable(answer ?? "?")));
  return fields.flatMap(([name, verdict], i) => {
    const isUnsure = record.unsure!.includes(name);
    const lower = verdict.bounds.find(({ candidate }) => candidate === verdict.answer)?.lower ?? 0;
    const remark = isUnsure ? "unsure" : `lower ${decimal(lower, 2)}`;
    const line = `${pad(names[i]!, widest(names))}  ${pad(values[i]!, widest(values))}  ${remark}`;
    const hasReason = isUnsure && verdict.status !== "unavailable";
    return hasReason ? [line, `  ${objectionTo(record, name) ?? explain(verdict)}`] : [line];
  });
}

function shortened(text: string): string {
  return text.length > LONGEST_VALUE
    ? `${text.slice(0, LONGEST_VALUE - 1).replace(/\p{Surrogate}$/u, "")}…`
    : text;
}
