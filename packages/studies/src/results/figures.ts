import { groupBy } from "@credalgraph/core/helpers";
import { type Figure, SERIES, shorten } from "@credalgraph/eval/internal";
import type * as Plot from "@observablehq/plot";
import type { Chart, Cost, Finding } from "../result.ts";

type ChartOf<Kind> = Extract<Chart, { kind: Kind }>;

const LABEL_MARGIN = 210;
const BAND = 16;

/** None if there is nothing to draw. */
export function figuresOf(finding: Finding): Figure[] {
  const { chart } = finding;
  if (chart.kind === "credal") return chart.statements.length > 0 ? [credalFigure(chart)] : [];
  const estimates = estimatesIn(finding);
  if (estimates.length === 0) return [];
  if (chart.kind === "curve") return [curveFigure(chart, estimates)];
  if (chart.kind === "comparison")
    return [comparisonFigure(chart.measure, estimates, chart.chance)];
  return [comparisonFigure(chart.measure, estimates, 0.5), scatter(chart)];
}

type Estimate = ReturnType<typeof estimatesIn>[number];

function estimatesIn({ rows, columns }: Finding) {
  return rows.flatMap(({ name, cells }) =>
    cells.flatMap(({ mean, deviation }, index) => {
      if (mean === null) return [];
      const [low, high] = [mean - (deviation ?? 0), mean + (deviation ?? 0)];
      return [{ method: name, index, column: columns[index]!, mean, low, high }];
    }),
  );
}

function comparisonFigure(measure: string, all: Estimate[], chance?: number): Figure {
  const [methods, columns] = [distinct(all, "method"), distinct(all, "column")];
  const guide = chance === undefined ? "" : " The dashed line is chance.";
  const place = { fy: "method", y: "column" };
  return {
    caption: `The mean over the repeats, with one deviation to each side.${guide}`,
    plot: (Plot) => ({
      ...rowsOf(methods, columns),
      x: { label: measure, domain: [0, 1], grid: true },
      marks: [
        Plot.ruleX(chance === undefined ? [] : [chance], { strokeDasharray: "3 3" }),
        Plot.ruleY(all, { ...place, x1: "low", x2: "high", stroke: "column", clip: true }),
        Plot.dot(all, { ...place, x: "mean", fill: "column", r: 4 }),
      ],
    }),
  };
}

function curveFigure({ measure, axis, levels }: ChartOf<"curve">, all: Estimate[]): Figure {
  const x = ({ index }: Estimate) => levels[index];
  return {
    caption: "The mean over the runs, in a band of one deviation to each side.",
    plot: (Plot) => ({
      height: 320,
      x: { label: axis },
      y: { label: measure, zero: true, grid: true, nice: true },
      color: legendOf(distinct(all, "method")),
      marks: [
        Plot.areaY(all, {
          x,
          y1: "low",
          y2: "high",
          z: "method",
          fill: "method",
          fillOpacity: 0.1,
        }),
        Plot.line(all, { x, y: "mean", stroke: "method", marker: "circle" }),
      ],
    }),
  };
}

/** Scores have scales of their own, so each is drawn as a share of its largest value. */
function scatter({ truth, points }: ChartOf<"scatter">): Figure {
  const groups = groupBy(points, ({ method }) => method);
  const scaled = [...groups.values()].flatMap((own) => {
    const top = own.reduce((most, { score }) => Math.max(most, score), 0) || 1;
    return own.map((point) => ({ ...point, score: point.score / top }));
  });
  return {
    caption: "Each dot is a question, in the first column's first repeat.",
    plot: (Plot) => ({
      height: 60 + 110 * groups.size,
      marginRight: LABEL_MARGIN,
      x: { label: truth },
      y: { label: "Score, as a share of its largest", ticks: 2, inset: 6 },
      fy: { label: null, domain: [...groups.keys()] },
      marks: [
        Plot.frame({ strokeOpacity: 0.2 }),
        Plot.dot(scaled, { fy: "method", x: "truth", y: "score", fill: SERIES[0], opacity: 0.5 }),
      ],
    }),
  };
}

function credalFigure({ statements, ideal }: ChartOf<"credal">): Figure {
  const candidates = distinct(statements, "candidate");
  const place = { x: "probability", y: "candidate" };
  const guide = ideal.length > 0 ? " A tick is the ideal probability." : "";
  return {
    caption: `One question. A dot is a member's probability, and a bar spans the credal set.${guide}`,
    plot: (Plot) => ({
      height: 60 + 22 * candidates.length,
      marginLeft: LABEL_MARGIN,
      x: { label: "Probability", zero: true, grid: true, nice: true },
      y: { label: null, domain: candidates, tickFormat: (text: string) => shorten(text, 30) },
      color: legendOf(distinct(statements, "member")),
      marks: [
        Plot.ruleY(statements, {
          ...Plot.groupY({ x1: "min", x2: "max" }, { ...place, x1: place.x, x2: place.x }),
          strokeWidth: 6,
          strokeOpacity: 0.2,
        }),
        Plot.tickX(ideal, place),
        Plot.dot(statements, { ...place, fill: "member", r: 4 }),
      ],
    }),
  };
}

export function costFigure(costs: readonly Cost[]): Figure {
  const isPriced = costs.every(({ cost }) => cost !== null);
  const bar = { fy: "method", y: "model", x: isPriced ? "cost" : "calls", fill: "model" };
  return {
    caption: "As in the paper's figure 11.",
    plot: (Plot) => ({
      ...rowsOf(distinct(costs, "method"), distinct(costs, "model")),
      x: { label: isPriced ? "Cost of one question" : "Calls for one question", grid: true },
      marks: [Plot.barX(costs, bar)],
    }),
  };
}

/** A labelled row for each method, with a thin band in it for each series. */
function rowsOf(methods: string[], series: string[]): Plot.PlotOptions {
  return {
    height: 60 + methods.length * (8 + BAND * series.length),
    marginLeft: LABEL_MARGIN,
    marginRight: 20,
    fy: { label: null, domain: methods, axis: "left" },
    y: { axis: null, domain: series },
    color: legendOf(series),
  };
}

function legendOf(domain: string[]) {
  return { legend: true, domain, range: SERIES };
}

function distinct<Key extends string>(items: readonly Record<Key, string>[], key: Key): string[] {
  return [...new Set(items.map((item) => item[key]))];
}
