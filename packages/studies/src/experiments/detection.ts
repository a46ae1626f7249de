import { auroc } from "@credalgraph/eval";
import type { Finding, Row } from "../result.ts";
import { type Column, compare, type Scored } from "../results/tabulate.ts";

/** A score, and whether it should have been high. */
export interface Alarm {
  uncertainty: number;
  isDue: boolean;
}

/** A table of AUROC, with a row for each method. */
export function detection<Item, Value>(
  title: string,
  methods: readonly Pick<Row, "id" | "name">[],
  columns: readonly Column<Item, Value>[],
  alarmsIn: (observation: Scored<Item, Value>) => Alarm | Alarm[],
): Finding {
  const table = compare(methods, columns, (repeat) => {
    const alarms = repeat.flatMap(alarmsIn);
    const labels = alarms.map(({ isDue }) => isDue);
    return auroc(
      alarms.map(({ uncertainty }) => uncertainty),
      labels,
    );
  });
  return {
    title,
    caption: "AUROC, mean ± deviation over the repeats. Higher is better, and 0.5 is chance.",
    ...table,
    chart: { kind: "comparison", measure: "AUROC", chance: 0.5 },
  };
}
