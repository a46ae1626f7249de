import { CredalGraphError } from "@credalgraph/core";
import { groupBy } from "@credalgraph/core/helpers";
import { averageRank, meanAndDeviation } from "../metrics/spread.ts";
import type { Cell, Row } from "../result.ts";
import type { Observation } from "../running/study.ts";

export interface Column<Item, Value> {
  name: string;
  observations: readonly Observation<Item, Value>[];
}

export type Scored<Item, Value> = Observation<Item, Value> & { value: Value };

export type Named = Pick<Row, "id" | "name">;

/** A row for each method. `summarise` is given the observations of one cell that have a value. */
export function tabulate<Item, Value>(
  methods: readonly Named[],
  columns: readonly Column<Item, Value>[],
  summarise: (scored: Scored<Item, Value>[]) => Omit<Cell, "scored" | "tried">,
) {
  const rows = methods.map(({ id, name }): Row => {
    const cells = columns.map(({ observations }) => {
      const tried = observations.filter(({ method }) => method.id === id);
      const scored = tried.filter(isScored);
      return { ...summarise(scored), scored: scored.length, tried: tried.length };
    });
    return { id, name, cells };
  });
  return { columns: columns.map(({ name }) => name), rows };
}

/** A ranked row for each method: `statistic` is taken over each repeat, then summed up over them. */
export function compare<Item, Value>(
  methods: readonly Named[],
  columns: readonly Column<Item, Value>[],
  statistic: (repeat: Scored<Item, Value>[]) => number,
) {
  const table = tabulate(methods, columns, (scored) => {
    const figures: number[] = [];
    let problem: string | undefined;
    for (const repeat of groupBy(scored, ({ repeat }) => repeat).values()) {
      try {
        figures.push(statistic(repeat));
      } catch (error) {
        if (!CredalGraphError.isInstance(error) || error.code !== "one-class") throw error;
        problem ??= error.message;
      }
    }
    return { ...spreadOf(figures), ...(problem && { problem }) };
  });
  return { ...table, rows: ranked(table.rows) };
}

export function spreadOf(figures: readonly number[]) {
  return figures.length > 0 ? meanAndDeviation(figures) : { mean: null, deviation: null };
}

export function isScored<Item, Value>(each: Observation<Item, Value>): each is Scored<Item, Value> {
  return each.value !== undefined;
}

/** A rank is fair only among rows that have every column. */
function ranked(rows: Row[]): Row[] {
  const measured = [...(rows[0]?.cells.keys() ?? [])].filter((column) =>
    rows.some(({ cells }) => cells[column]!.mean !== null),
  );
  if (measured.length < 2) return rows;
  const complete = rows.flatMap(({ id, cells }) => {
    const figures = measured.flatMap((column) => cells[column]!.mean ?? []);
    return figures.length === measured.length ? [[id, figures] as const] : [];
  });
  const ranks = averageRank(Object.fromEntries(complete));
  return rows.map((row) => (row.id in ranks ? { ...row, averageRank: ranks[row.id]! } : row));
}
