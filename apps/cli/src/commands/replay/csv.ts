import { hasParts } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { casesOf } from "@credalgraph/eval/cases";
import type { Replayed } from "@credalgraph/runs";
import { textCell } from "@credalgraph/runs/internal";
import { stringify } from "csv-stringify/sync";

type Value = string | number | null | undefined;

const COLUMNS: Record<string, (replayed: Replayed) => Value> = {
  id: ({ row }) => row.id,
  status: ({ verdict }) => verdict.status,
  reason: ({ verdict }) => verdict.reason,
  answer: ({ verdict }) => verdict.answer,
  leader: ({ verdict }) => verdict.leader,
  lower: (replayed) => leaderBounds(replayed)?.lower,
  upper: (replayed) => leaderBounds(replayed)?.upper,
  mmi: ({ verdict }) => verdict.mmi,
  contenders: ({ verdict }) => verdict.contenders.join(" | "),
  failed: ({ verdict }) =>
    verdict.members.flatMap(({ id, status }) => (status === "failed" ? id : [])).join(" | "),
  expected: ({ row }) => row.answer,
  baseline: ({ row }) => row.baseline,
  question: ({ row: { question } }) =>
    typeof question === "string" ? question : JSON.stringify(question),
};

/** Formats rows one by one, the first with the header above it. A record has a line for each field. */
export function csvFormat(): (replayed: Replayed) => string {
  let header: string | undefined;
  let hasFields: boolean | undefined;
  return (replayed) => {
    hasFields ??= hasParts(replayed.row);
    // Without the mark, Excel reads the file in a local encoding.
    header ??= `\ufeff${[...Object.keys(COLUMNS), ...(hasFields ? ["field"] : [])].join(",")}\n`;
    const lines =
      hasFields && hasParts(replayed.row)
        ? fieldLines(replayed)
        : [[...cellsOf(replayed), ...(hasFields ? [null] : [])]];
    // Every text is quoted, or a spreadsheet that splits at semicolons would find new cells in it.
    const line = header + stringify(lines, { quoted_string: true, eof: false });
    header = "";
    return line;
  };
}

function cellsOf(replayed: Replayed): Value[] {
  return Object.values(COLUMNS).map((column) => asCell(column(replayed)));
}

/** The record's own line comes first, and is the only one to hold the document. */
function fieldLines({ row, verdict }: Replayed): Value[][] {
  const texts = kindOf(row).itemTexts?.(row) ?? [];
  const fields = casesOf(row, verdict, 0).map((item, i) => [
    ...cellsOf({
      row: { ...item.row, id: row.id, question: texts[i] ?? "" },
      verdict: item.verdict,
    }),
    asCell(item.name),
  ]);
  return [[...cellsOf({ row, verdict }), null], ...fields];
}

function leaderBounds({ verdict }: Replayed) {
  return verdict.bounds.find(({ candidate }) => candidate === verdict.leader);
}

function asCell(value: Value): Value {
  if (typeof value === "number") return Number(value.toFixed(6));
  return value ? textCell(value) : null;
}
