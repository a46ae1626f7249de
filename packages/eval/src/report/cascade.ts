import type { CostComparison } from "@credalgraph/core";
import { largest, sum } from "@credalgraph/core/helpers";
import type { CascadeScore } from "../evaluate/stops.ts";
import { decimal, money, percent, shorten } from "../format.ts";
import { type Block, type Figure, SERIES, type Table } from "./page.ts";

type Option = CostComparison["options"][number];

const LONGEST_NAME = 32;
/** The room that a name takes, as shares of the axes. */
const NAME = { width: 0.25, height: 0.045 };
const KINDS = { cascade: "Cascade", panel: "Whole panel", member: "One member alone" };
const OUTCOMES = ["Accepted", "Held back", "Unavailable"];

export function cascadeBlocks(cascade: CascadeScore): Block[] {
  const { comparison, reference } = cascade;
  const rivals = comparison ? [costFigure(comparison, reference)] : [];
  return [stopsFigure(cascade), stopsTable(cascade), ...rivals];
}

function costLabel({ unit }: CostComparison): string {
  return unit === "price" ? "Cost of 1,000 questions" : "Calls a question";
}

/** With the names and the costs that are shown. */
function optionsOf({ unit, options }: CostComparison): Option[] {
  return options.map((option) => ({
    ...option,
    name: option.kind === "member" ? `${option.name} alone` : KINDS[option.kind],
    cost: unit === "price" ? 1000 * option.cost : option.cost,
  }));
}

export function costTable(comparison: CostComparison): Table {
  const format = (cost: number) => (comparison.unit === "price" ? money(cost) : decimal(cost, 1));
  return {
    columns: ["Calibrated by itself", "Coverage", costLabel(comparison)],
    rows: optionsOf(comparison).map(({ name, coverage, cost }) => [
      name,
      coverage > 0 ? percent(coverage) : "none",
      format(cost),
    ]),
  };
}

/** The members to name, as the legend names the rest. Names that lie close together would overlap. */
function farApart(points: readonly Option[], width: number): Option[] {
  const overlaps = (a: Option, b: Option) =>
    Math.abs(a.cost - b.cost) < NAME.width * width &&
    Math.abs(a.coverage - b.coverage) < NAME.height;
  const placed = points.filter(({ kind }) => kind !== "member");
  for (const point of points.toSorted((a, b) => b.coverage - a.coverage || b.cost - a.cost)) {
    if (!placed.some((other) => overlaps(point, other))) placed.push(point);
  }
  return placed.filter(({ kind }) => kind === "member");
}

function costFigure(comparison: CostComparison, reference: string | null): Figure {
  const points = optionsOf(comparison);
  const label = ({ name }: Option) => shorten(name, LONGEST_NAME);
  const highestCost = largest(points.map(({ cost }) => cost)) || 1;

  const kinds = Object.keys(KINDS).filter((kind) => points.some((point) => point.kind === kind));
  const place = { x: "cost", y: "coverage" };
  const promise =
    reference === null
      ? "the same limit on errors, or share to accept"
      : `the limit on differing from ${reference}, which is agreement, not accuracy`;
  return {
    title: "What calibrate compared",
    caption: `Each keeps ${promise}. Up and to the left is better, and a point at 0% could certify nothing. Measured by calibrate, on its own rows.`,
    plot: (Plot, isNarrow) => ({
      height: 400,
      marginTop: 32,
      marginLeft: 50,
      marginRight: 110,
      x: { domain: [0, 1.1 * highestCost], label: costLabel(comparison), labelAnchor: "center" },
      y: {
        domain: [0, 1],
        label: "Coverage",
        tickFormat: "%",
        grid: true,
        insetBottom: 12,
      },
      color: {
        legend: true,
        domain: kinds,
        range: kinds.map((kind) => SERIES[{ cascade: 0, panel: 1 }[kind] ?? 3]!),
        tickFormat: (kind: Option["kind"]) => KINDS[kind],
      },
      marks: [
        Plot.dot(points.toReversed(), {
          ...place,
          fill: "kind",
          stroke: "var(--page)",
          r: 7,
          title: label,
        }),
        Plot.text(farApart(points, highestCost * (isNarrow ? 3 : 1)), {
          ...place,
          text: label,
          textAnchor: "start",
          dx: 11,
        }),
      ],
    }),
  };
}

function rowsAt({ accepted, heldBack, unavailable }: CascadeScore["stages"][number]): number {
  return accepted + heldBack + unavailable;
}

/** How many members a question is put to. */
export function meanAsked({ stages }: CascadeScore): number {
  const reaching = (stage: number) => sum(stages.slice(stage).map(rowsAt));
  return sum(stages.map(({ members }, i) => members.length * reaching(i))) / (reaching(0) || 1);
}

/** The share of the rows that end at each stage in each way. */
function stopsOf({ stages }: CascadeScore) {
  const rows = sum(stages.map(rowsAt));
  return stages.map((counts, i) => ({
    stage: `${i + 1}. ${counts.members.join(", ")}`,
    shares: [counts.accepted, counts.heldBack, counts.unavailable].map((count) => count / rows),
  }));
}

export function stopsTable(cascade: CascadeScore): Table {
  const rows = stopsOf(cascade).map(({ stage, shares }) => [stage, ...shares.map(percent)]);
  return { columns: ["Stopped at stage", ...OUTCOMES], rows };
}

function stopsFigure(cascade: CascadeScore): Figure {
  const stages = stopsOf(cascade);
  const bars = stages.flatMap(({ stage, shares }) =>
    shares.map((share, i) => ({ stage, share, outcome: OUTCOMES[i] })),
  );
  return {
    title: "Where questions stop",
    caption: "The share of this run's rows that end at each stage. No later member is asked.",
    plot: (Plot, isNarrow) => ({
      height: 60 + 30 * stages.length,
      marginLeft: isNarrow ? 125 : 240,
      x: { domain: [0, 1], label: "Questions", tickFormat: "%", grid: true },
      y: {
        domain: stages.map(({ stage }) => stage),
        label: null,
        tickFormat: (label) => shorten(label, LONGEST_NAME / (isNarrow ? 2 : 1)),
      },
      color: { legend: true, domain: OUTCOMES, range: [SERIES[0]!, SERIES[1]!, SERIES[7]!] },
      marks: [Plot.barX(bars, { x: "share", y: "stage", fill: "outcome" })],
    }),
  };
}
