// A result in words and tables, which the terminal and the page share.

import { groupBy } from "@credalgraph/core/helpers";
import type { Table } from "@credalgraph/eval/internal";
import { counted, decimal, money, NONE, whole } from "@credalgraph/eval/internal";
import { UNSUPPORTED } from "../asking/unscored.ts";
import type { Cell, Cost, Finding, Gap } from "../result.ts";

export function findingTable({ columns, rows, caption }: Finding): Table {
  const isRanked = rows.some(({ averageRank }) => averageRank !== undefined);
  const cells = rows.flatMap((row) => row.cells);
  const notes = [
    caption,
    cells.some(isPartial) && "In brackets: the observations scored, where some are missing.",
    cells.find(({ problem }) => problem)?.problem?.replace(/^/, "* Some repeat has no figure. "),
  ];
  return {
    columns: ["", ...columns, ...(isRanked ? ["Avg. rank"] : [])],
    rows: rows.map(({ name, cells, averageRank = null }) => [
      name,
      ...cells.map(cellText),
      ...(isRanked ? [decimal(averageRank, 2)] : []),
    ]),
    caption: notes.filter(Boolean).join("\n"),
  };
}

export function costTable(costs: readonly Cost[]): Table {
  return {
    columns: ["Model", "Method", "Calls", "Tokens", "Cost"],
    textColumns: 2,
    rows: costs.map(({ model, method, calls, inputTokens, outputTokens, cost }) => [
      model,
      method,
      decimal(calls, 1),
      whole(inputTokens + outputTokens),
      cost === null ? NONE : money(cost),
    ]),
    caption:
      "For one question, with the method used alone. A study shares replies, and takes less.",
  };
}

/** One sentence for each model and cause. */
export function gapSentences(gaps: readonly Gap[]): string[] {
  const causeOf = ({ model, code, message }: Gap) =>
    JSON.stringify([model, code === UNSUPPORTED ? message : code]);
  return [...groupBy(gaps, causeOf).values()].map((own) => {
    const { model, code, message } = own[0]!;
    if (code === UNSUPPORTED) {
      return `${model} cannot give: ${own.map(({ method }) => method).join("; ")}. ${message}`;
    }
    const lost = own.map(({ method, count }) => `${counted(count, "value")} of ${method}`);
    return `${model} lost ${lost.join("; ")} [${code}]. ${message}`;
  });
}

function isPartial({ scored, tried }: Cell): boolean {
  return scored > 0 && scored < tried;
}

function cellText(cell: Cell): string {
  const { mean, deviation, scored, tried, problem } = cell;
  const spread = deviation === null ? "" : ` ± ${decimal(deviation)}`;
  const share = isPartial(cell) ? ` (${scored}/${tried})` : "";
  return `${decimal(mean)}${spread}${share}${problem ? " *" : ""}`;
}
