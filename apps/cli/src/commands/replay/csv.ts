import { hasParts } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { casesOf } from "@credalgraph/eval/cases";
import type { Replayed } from "@credalgraph/runs";
import { textCell } from "@credalgraph/runs/internal";
import { stringify } from "csv-stringify/sync";

type Line = ReturnType<typeof lineOf>;

/** Formats rows one by one, the first with the header above it. A record has a line for each field. */
export function csvFormat(): (replayed: Replayed) => string {
  let columns: (keyof Line)[] | undefined;
  return (replayed) => {
    const own = lineOf(replayed);
    const names = Object.keys(own) as (keyof Line)[];
    const isFirst = !columns;
    columns ??= names.filter((name) => name !== "field" || hasParts(replayed.row));
    const fields = columns.includes("field") && hasParts(replayed.row) ? fieldLines(replayed) : [];
    const cells = [own, ...fields].map((line) => columns!.map((name) => asCell(line[name])));
    // Every text is quoted, or a spreadsheet that splits at semicolons would find new cells in it.
    const text = stringify(cells, { quoted_string: true, eof: false });
    // Without the mark, Excel reads the file in a local encoding.
    return isFirst ? `\ufeff${columns.join(",")}\n${text}` : text;
  };
}

function lineOf({ row, verdict }: Replayed, field?: string) {
  const leading = verdict.bounds.find(({ candidate }) => candidate === verdict.leader);
  const failed = verdict.members.filter(({ status }) => status === "failed");
  return {
    id: row.id,
    status: verdict.status,
    reason: verdict.reason,
    answer: verdict.answer,
    leader: verdict.leader,
    lower: leading?.lower,
    upper: leading?.upper,
    mmi: verdict.mmi,
    contenders: verdict.contenders.join(" | "),
    failed: failed.map(({ id }) => id).join(" | "),
    expected: row.answer,
    baseline: row.baseline,
    question: typeof row.question === "string" ? row.question : JSON.stringify(row.question),
    field,
  };
}

/** Only the record's own line holds the document. */
function fieldLines({ row, verdict }: Replayed): Line[] {
  const texts = kindOf(row).itemTexts?.(row) ?? [];
  return casesOf(row, verdict, 0).map((item, i) =>
    lineOf({ ...item, row: { ...item.row, id: row.id, question: texts[i] ?? "" } }, item.name),
  );
}

function asCell(value: string | number | null | undefined) {
  if (typeof value === "number") return Number(value.toFixed(6));
  return value ? textCell(value) : null;
}
