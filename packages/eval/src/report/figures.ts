import { isObject } from "@credalgraph/core/helpers";
import type { Evaluation } from "../evaluate/evaluation.ts";
import type { Mistake } from "../evaluate/mistakes.ts";
import type { SystemScore } from "../evaluate/systems.ts";
import { decimal, percent, shorten } from "../format.ts";
import { intervalPlot } from "./interval-plot.ts";
import { type Figure, SERIES } from "./page.ts";
import { nameOf } from "./tables.ts";

const LONGEST_QUESTION = 400;
const NARROW_NAME = 14;
/** The accuracy of fewer rows is mostly noise. */
const FEWEST_ON_A_LINE = 10;
const COLOUR_AT = { gate: 0, vote: 1, average: 2, member: 3, baseline: 4, unanimity: 7 };

/** Of the members only the best is drawn: a dozen lines would hide the rest. */
function leading(systems: readonly SystemScore[]): SystemScore[] {
  const members = systems.filter(({ kind }) => kind === "member");
  const [best] = members.sort((a, b) => a.aurc - b.aurc);
  return systems.filter((system) => system.kind !== "member" || system === best);
}

export function riskCoverageFigure({ systems, documents, kept }: Evaluation): Figure {
  const shown = leading(systems);
  const curves = shown
    .filter(({ kind, reliability }) => kind === "gate" || reliability.length > 0)
    .toReversed()
    .flatMap((system) => system.curve.map((point) => ({ ...point, kind: system.kind })));
  // Their lines count whole documents, and their coverage also those that are answered in part.
  const isOnParts = Boolean(documents ?? kept);
  const answering = shown.filter(({ error }) => error !== null && !isOnParts).toReversed();
  const place = { x: "coverage", y: "error" };
  return {
    title: "Risk against coverage",
    caption: `Each line answers its surest rows first, and lower is better. ${isOnParts ? "A row is answered whole" : "A dot is where a system stands as it is set"}. The member shown is the one with the lowest AURC on these rows.`,
    plot: (Plot) => ({
      height: 400,
      marginTop: 32,
      marginLeft: 50,
      x: { domain: [0, 1], label: "Coverage", tickFormat: "%" },
      y: { label: "Error", tickFormat: "%", grid: true, zero: true, nice: true },
      color: legendOf(shown),
      marks: [
        Plot.ruleY([0]),
        Plot.line(curves, { ...place, z: "kind", stroke: "kind", strokeWidth: 2 }),
        Plot.dot(answering, { ...place, fill: "kind", stroke: "var(--page)", r: 6 }),
      ],
    }),
  };
}

export function reliabilityFigure({ systems, uncalibrated }: Evaluation): Figure {
  const shown = leading(systems).filter(({ reliability }) => reliability.length > 0);
  const bins = shown
    .toReversed()
    .flatMap(({ kind, reliability }) => reliability.map((bin) => ({ ...bin, kind })));
  const solid = bins.filter(({ rows }) => rows >= FEWEST_ON_A_LINE);
  const place = { x: "confidence", y: "accuracy" };
  return {
    title: "Reliability",
    caption: `A calibrated system lies on the diagonal, and a larger dot holds more rows. ${uncalibrated ? "The gate is left out, since its scores are not probabilities." : "The gate's confidence is a lower probability, so it should lie on or above it."}`,
    plot: (Plot) => ({
      height: 420,
      marginLeft: 50,
      marginTop: 32,
      x: { domain: [0, 1], label: "Confidence", tickFormat: "%" },
      y: { domain: [0, 1], label: "Accuracy", tickFormat: "%", grid: true },
      r: { range: [1.5, 11] },
      color: legendOf(shown),
      marks: [
        Plot.line([0, 1], { x: Number, y: Number, strokeDasharray: "4 3", strokeOpacity: 0.5 }),
        Plot.line(solid, { ...place, z: "kind", stroke: "kind", strokeOpacity: 0.6 }),
        Plot.dot(bins, { ...place, fill: "kind", fillOpacity: 0.8, r: "rows" }),
      ],
    }),
  };
}

function legendOf(systems: readonly SystemScore[]) {
  return {
    legend: true,
    domain: systems.map(({ kind }) => kind),
    range: systems.map(({ kind }) => SERIES[COLOUR_AT[kind]]!),
    tickFormat: (kind: string) => nameOf(systems.find((system) => system.kind === kind)!),
  };
}

export function mistakeFigure({ id, question, answer, lower, verdict }: Mistake): Figure {
  const right = verdict.candidates.includes(answer) ? answer : verdict.noneOfThese;
  const sure = verdict.threshold?.uncalibrated
    ? `with a score of ${decimal(lower)}`
    : `as at least ${percent(lower)} likely`;
  return {
    title: question ? shorten(wordsIn(question).join(" "), LONGEST_QUESTION) : `Row ${id}`,
    caption: `${question ? `Row ${id}. ` : ""}Accepted “${verdict.answer}” ${sure}; the right answer is “${answer}”.`,
    plot: (Plot, isNarrow) =>
      intervalPlot(Plot, verdict, right ?? undefined, isNarrow ? NARROW_NAME : undefined),
  };
}

/** Only what was said. A report is shared, and links and tools' arguments may hold secrets. */
function wordsIn(part: unknown): string[] {
  if (typeof part === "string") return [part];
  if (Array.isArray(part)) return part.flatMap(wordsIn);
  return isObject(part) ? wordsIn(part.content ?? part.text ?? part.kwargs) : [];
}
