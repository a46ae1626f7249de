import { clamp, quantile, seededRandom } from "@credalgraph/core/helpers";
import type { PickSeries } from "./pick-series.ts";

/** A large run gets fewer resamples, so that the time stays near that of reading it. */
const RESAMPLES = { most: 1000, fewest: 200, rowsInAll: 5e6 };

/** Whichever of the two answers more is cut down to its surest answers. */
export interface Comparison {
  coverage: number;
  error: number;
  gateError: number;
  /** The gate's error less this system's: below 0, the gate is better. */
  difference: number;
  /** 95%, by a bootstrap that draws the same rows for both. */
  interval: [number, number];
}

/** The rows that a system answered, surest first. */
type Queue = ReturnType<typeof queueOf>;

/** Null for a system if it, or the gate, answered nothing. */
export function atEqualCoverage(
  gate: PickSeries,
  rivals: readonly PickSeries[],
): (Comparison | null)[] {
  const size = gate.wrong.length;
  const [ours, theirs] = [queueOf(gate), rivals.map(queueOf)];
  const compareAll = (counts: Uint32Array) => {
    const accepted = answersIn(ours, counts);
    const errorOfAll = errorOf(ours, counts, accepted);
    return theirs.map((queue) => {
      const taken = Math.min(accepted, answersIn(queue, counts));
      if (taken === 0) return null;
      const gateError = taken === accepted ? errorOfAll : errorOf(ours, counts, taken);
      const error = errorOf(queue, counts, taken);
      return { coverage: taken / size, error, gateError, difference: gateError - error };
    });
  };

  const counts = new Uint32Array(size).fill(1);
  const observed = compareAll(counts);
  const random = seededRandom("resamples");
  const length = clamp(Math.floor(RESAMPLES.rowsInAll / size), RESAMPLES.fewest, RESAMPLES.most);
  const resampled = Array.from({ length }, () => compareAll(resample(counts, random)));
  return observed.map((comparison, rival) => {
    if (!comparison) return null;
    const differences = resampled.flatMap((sample) => sample[rival]?.difference ?? []);
    return {
      ...comparison,
      interval: [quantile(differences, 0.025), quantile(differences, 0.975)],
    };
  });
}

/** Overwrites each count with how often its row is drawn. */
function resample(counts: Uint32Array, random: () => number): Uint32Array {
  const size = counts.fill(0).length;
  for (let draw = 0; draw < size; draw++) counts[Math.floor(random() * size)]!++;
  return counts;
}

function queueOf({ answered, confidence, wrong }: PickSeries) {
  const surestFirst = answered.toSorted((a, b) => confidence[b]! - confidence[a]!);
  const endsTie = surestFirst.map(
    (row, i) => +(confidence[row] !== confidence[surestFirst[i + 1]!]),
  );
  return {
    rows: new Uint32Array(surestFirst),
    wrong: new Float64Array(surestFirst.map((row) => wrong[row]!)),
    /** 1 where the next row is less sure. */
    endsTie: new Uint8Array(endsTie),
  };
}

function answersIn({ rows }: Queue, counts: Uint32Array): number {
  if (rows.length === counts.length) return rows.length;
  let total = 0;
  for (let i = 0; i < rows.length; i++) total += counts[rows[i]!]!;
  return total;
}

/** The error rate of the `taken` surest answers. A tie at the cut gives its mean error. */
function errorOf({ rows, wrong, endsTie }: Queue, counts: Uint32Array, taken: number): number {
  let left = taken;
  let errors = 0;
  for (let i = 0, tied = 0, tiedErrors = 0; left > 0; i++) {
    tied += counts[rows[i]!]!;
    tiedErrors += counts[rows[i]!]! * wrong[i]!;
    if (!endsTie[i]) continue;
    errors += tied < left ? tiedErrors : (tiedErrors * left) / tied;
    left -= tied;
    tied = tiedErrors = 0;
  }
  return errors / taken;
}
