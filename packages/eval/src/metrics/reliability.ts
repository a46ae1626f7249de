import { mean, sum } from "@credalgraph/core/helpers";

const BINS = 10;

export type Bin = ReturnType<typeof reliability>[number];

/** Mean confidence against accuracy, in each tenth of the scale that holds a row. */
export function reliability(confidence: readonly number[], wrong: readonly number[]) {
  const bins = Array.from({ length: BINS }, (): number[] => []);
  for (const [row, value] of confidence.entries()) {
    bins[Math.min(BINS - 1, Math.floor(value * BINS))]!.push(row);
  }
  return bins
    .filter((rows) => rows.length > 0)
    .map((rows) => ({
      rows: rows.length,
      confidence: mean(rows.map((row) => confidence[row]!)),
      accuracy: 1 - mean(rows.map((row) => wrong[row]!)),
    }));
}

/** Expected calibration error: how far confidence is from accuracy, on average over rows. */
export function calibrationError(bins: readonly Bin[]): number | null {
  if (bins.length === 0) return null;
  const gaps = bins.map(({ rows, confidence, accuracy }) => rows * Math.abs(confidence - accuracy));
  return sum(gaps) / sum(bins.map(({ rows }) => rows));
}
