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

/** Formats rows one by one, the first with the header above it. */
export function csvFormat(): (replayed: Replayed) => string {
  let header = `${Object.keys(COLUMNS).join(",")}\n`;
  return (replayed) => {
    const cells = Object.values(COLUMNS).map((column) => asCell(column(replayed)));
    // Every text is quoted, or a spreadsheet that splits at semicolons would find new cells in it.
    const line = header + stringify([cells], { quoted_string: true, eof: false });
    header = "";
    return line;
  };
}

function leaderBounds({ verdict }: Replayed) {
  return verdict.bounds.find(({ candidate }) => candidate === verdict.leader);
}

function asCell(value: Value): Value {
  if (typeof value === "number") return Number(value.toFixed(6));
  return value ? textCell(value) : null;
}
