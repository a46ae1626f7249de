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

type Named = Pick<Row, "id" | "name">;

/** One column for each model, under the name of the data if that needs saying. */
export function byModel<Item, Value>(
  data: string,
  observations: readonly Observation<Item, Value>[],
): Column<Item, Value>[] {
  return [...groupBy(observations, ({ model }) => model)].map(([model, own]) => {
    return { name: `${model} · ${data}`, observations: own };
  });
}

/** A row for each method: `statistic` is taken over each repeat, then summed up over them. */
export function compare<Item, Value>(
  methods: readonly Named[],
  columns: readonly Column<Item, Value>[],
  statistic: (repeat: Scored<Item, Value>[]) => number,
): { columns: string[]; rows: Row[] } {
  const table = tabulate(methods, columns, (scored) => {
    return [...groupBy(scored, ({ repeat }) => repeat).values()].map((own) => () => statistic(own));
  });
  return { ...table, rows: ranked(table.rows) };
}

/** A row for each method, in which each observation is a run of its own. */
export function average<Item>(methods: readonly Named[], columns: readonly Column<Item, number>[]) {
  return tabulate(methods, columns, (scored) => scored.map((each) => () => each.value));
}

export function isScored<Item, Value>(
  observation: Observation<Item, Value>,
): observation is Scored<Item, Value> {
  return observation.value !== undefined;
}

function tabulate<Item, Value>(
  methods: readonly Named[],
  columns: readonly Column<Item, Value>[],
  runsOf: (scored: Scored<Item, Value>[]) => (() => number)[],
) {
  const rows = methods.map(({ id, name }): Row => {
    const cells = columns.map(({ observations }) => {
      const tried = observations.filter(({ method }) => method.id === id);
      const scored = tried.filter(isScored);
      return { ...summary(runsOf(scored)), scored: scored.length, tried: tried.length };
    });
    return { id, name, cells };
  });
  return { columns: columns.map(({ name }) => name), rows };
}

function summary(runs: (() => number)[]): Omit<Cell, "scored" | "tried"> {
  const figures: number[] = [];
  let problem: string | undefined;
  for (const run of runs) {
    try {
      figures.push(run());
    } catch (error) {
      if (!CredalGraphError.isInstance(error) || error.code !== "one-class") throw error;
      problem ??= error.message;
    }
  }
  const spread = figures.length > 0 ? meanAndDeviation(figures) : { mean: null, deviation: null };
  return problem ? { ...spread, problem } : spread;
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
