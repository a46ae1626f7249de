import type { Report, Verdict } from "@credalgraph/core";
import { clamp, largest, printable } from "@credalgraph/core/helpers";
import { percent } from "@credalgraph/core/internal";
import { paint } from "../../terminal/output.ts";
import { pad, widest } from "../../terminal/table.ts";

const MARKS = "abcdefghijklmnopqrstuvwxyz";
const SHARED_MARK = "*";
/** The room that "  100% – 100%" takes. */
const RANGE_WIDTH = 13;
const BAR_WIDTH = { least: 21, most: 41 };
/** Past the first number of candidates, only the second number are drawn. */
const BARS = { most: 20, ofMany: 10 };

/** The letter that stands for the member at this position. */
export function markOf(position: number): string {
  return MARKS[position] ?? "+";
}

/** A line for each candidate: its probability from lower to upper, and where each member is. */
export function drawBars(verdict: Verdict, columns: number): string[] {
  const { candidates, members, leader } = verdict;
  if (verdict.bounds.length === 0) return [];
  const { bounds, rest } = likeliest(verdict);
  const labels = bounds.map(({ candidate }) => printable(candidate));
  const room = columns - RANGE_WIDTH - 2;
  // Labels are never cut. Long ones go above their bars.
  const labelsFit = widest(labels) <= room - BAR_WIDTH.least;
  const indent = labelsFit ? widest(labels) : 0;
  const width = room - indent >= BAR_WIDTH.most ? BAR_WIDTH.most : BAR_WIDTH.least;

  const lines = bounds.flatMap(({ candidate, lower, upper }, i) => {
    const marks = members.map((report) => statedPoints(report, candidates.indexOf(candidate)));
    const range = `${percent(lower).padStart(4)} – ${percent(upper).padStart(4)}`;
    const bar = `  ${drawBar({ lower, upper }, marks, width)}  ${range}`;
    const padded = pad(labels[i]!, indent);
    const label = candidate === leader ? paint("bold", padded) : padded;
    return labelsFit ? [label + bar] : [label, bar];
  });
  const axis = `${"0%".padEnd((width - 3) / 2)}50%${"100%".padStart((width - 3) / 2)}`;
  return [paint("dim", `${" ".repeat(indent + 2)}${axis}`), ...lines, ...rest];
}

/** The bounds that are worth a line each, and a line for any others. */
export function likeliest({ bounds, leader }: Verdict) {
  if (bounds.length <= BARS.most) return { bounds, rest: [] };
  const leads = ({ candidate }: { candidate: string }) => Number(candidate === leader);
  const ranked = bounds.toSorted((a, b) => leads(b) - leads(a) || b.upper - a.upper);
  const others = ranked.splice(BARS.ofMany);
  const rest = `and ${others.length} more, none above ${percent(others[0]!.upper)}. --json lists them all.`;
  return { bounds: ranked, rest: [paint("dim", rest)] };
}

/** A distribution is one point, an interval its two ends, and a possibility its upper bound. */
function statedPoints(report: Report, i: number): number[] {
  if (report.status !== "ok") return [];
  const { lower, upper, possibility, probabilities, byOrder } = report;
  if (lower && upper) return [lower[i]!, upper[i]!];
  if (possibility) return [possibility[i]! / largest(possibility)];
  return byOrder?.map((each) => each.probabilities![i]!) ?? [probabilities![i]!];
}

function drawBar(
  { lower, upper }: { lower: number; upper: number },
  pointsByMember: number[][],
  width: number,
): string {
  const cellOf = (probability: number) =>
    clamp(Math.round(probability * (width - 1)), 0, width - 1);
  const cells = Array.from({ length: width }, (_, cell) => {
    const here = [...pointsByMember.keys()].filter((member) =>
      pointsByMember[member]!.some((point) => cellOf(point) === cell),
    );
    if (here.length > 0) return paint("bold", here.length > 1 ? SHARED_MARK : markOf(here[0]!));
    return cell >= cellOf(lower) && cell <= cellOf(upper) ? paint("cyan", "━") : paint("dim", "·");
  });
  return cells.join("");
}
