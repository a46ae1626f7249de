// Runs in a browser too, so it imports nothing of Node's.

import type { Verdict } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import { isUsable } from "@credalgraph/core/internal";
import type * as Plot from "@observablehq/plot";
import { shorten } from "../format.ts";

const CANDIDATES = { fewest: 4, most: 8 };
/** Past the first few, a candidate must be able to reach this probability to be shown. */
const WORTH_SHOWING = 0.05;
const LONGEST_NAME = 28;

/**
 * A verdict as options for `Plot.plot`: a bar from each candidate's lower to its upper probability,
 * a mark for each member, and a dashed line at `minLower`. It shows the likeliest candidates and
 * the `rightAnswer`. A page may set the colours `--series-1` (the leader) and `--series-3` (right).
 */
export function intervalPlot(
  library: Pick<typeof Plot, "dot" | "link" | "ruleX">,
  verdict: Verdict,
  rightAnswer?: string,
  longestName = LONGEST_NAME,
): Plot.PlotOptions {
  const isKey = (name: string) => Number(name === verdict.leader || name === rightAnswer);
  const bars = verdict.bounds
    .map((bound, index) => ({ ...bound, index }))
    .sort((a, b) => isKey(b.candidate) - isKey(a.candidate) || b.upper - a.upper)
    .filter(({ upper }, place) => place < CANDIDATES.fewest || upper >= WORTH_SHOWING)
    .slice(0, CANDIDATES.most)
    .sort((a, b) => b.lower - a.lower || b.upper - a.upper);
  const marks = verdict.members.filter(isUsable).flatMap((report) =>
    bars.flatMap(({ index }) => {
      const stated = [report.probabilities, report.lower, report.upper, report.possibility];
      return stated.flatMap((list) =>
        list ? [{ id: report.id, index, value: list[index]! }] : [],
      );
    }),
  );
  const labels = shortLabels(
    bars.map(({ candidate }) => candidate),
    longestName,
  );
  const label = (index: number) => {
    const row = bars.findIndex((bar) => bar.index === index);
    return `${labels[row]}${bars[row]!.candidate === rightAnswer ? " ✓" : ""}`;
  };
  const colour = ({ candidate }: { candidate: string }) => {
    if (candidate === rightAnswer) return "var(--series-3, #17875a)";
    return candidate === verdict.leader ? "var(--series-1, #1f62d0)" : "var(--series-8, #77818c)";
  };
  const minLower = verdict.threshold?.minLower ?? verdict.gate.minLower;
  const thresholds = verdict.expectedCosts ? [] : [minLower];
  const scale = verdict.threshold?.uncalibrated
    ? { label: "Score" }
    : { label: "Probability", tickFormat: "%" };
  return {
    ariaLabel: `Each candidate's lower and upper ${scale.label.toLowerCase()}`,
    height: 48 + 24 * bars.length,
    marginTop: 8,
    marginBottom: 40,
    marginLeft: 24 + 7.5 * Math.max(0, ...bars.map(({ index }) => label(index).length)),
    x: { domain: [0, 1], inset: 8, ...scale, ticks: 5, grid: true },
    y: { type: "point", domain: bars.map(({ index }) => index), tickFormat: label, label: null },
    color: { type: "identity" },
    marks: [
      library.ruleX(thresholds, { strokeDasharray: "4 3", strokeOpacity: 0.6 }),
      library.link(bars, {
        x1: "lower",
        x2: "upper",
        y: "index",
        stroke: colour,
        strokeWidth: 13,
        strokeOpacity: 0.6,
        strokeLinecap: "round",
        title: ({ candidate, lower, upper }) =>
          `${printable(candidate)}: ${lower.toFixed(3)} to ${upper.toFixed(3)}`,
      }),
      library.dot(marks, {
        x: "value",
        y: "index",
        r: 3,
        strokeWidth: 1.2,
        title: ({ id, value }) => `${printable(id)}: ${value.toFixed(3)}`,
      }),
    ],
  };
}

/** Names shortened so that they still differ: those that begin alike are shown from where they part. */
export function shortLabels(names: readonly string[], most: number): string[] {
  const isShared = (label: string, all: string[]) => all.indexOf(label) !== all.lastIndexOf(label);
  const whole = names.map((name) => [...shorten(name)]);
  const starts = names.map((name) => shorten(name, most));
  const labels = whole.map((letters, i) => {
    if (!isShared(starts[i]!, starts) || letters.length <= most) return starts[i]!;
    const others = whole.filter((_, j) => j !== i);
    const parting = Math.max(
      ...others.map((other) => letters.findIndex((x, at) => x !== other[at])),
    );
    const word = letters.lastIndexOf(" ", parting - 1) + 1;
    const from = parting - word < most / 2 ? word : parting;
    return shorten(`…${letters.slice(from).join("")}`, most);
  });
  return labels.map((label, i) =>
    isShared(label, labels) ? shorten(`${i + 1}. ${label}`, most) : label,
  );
}
