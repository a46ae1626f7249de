import { seededRandom } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
import type { RunRow } from "../../runs/src/rows/run-row.ts";

export const STARS = ["1", "2", "3", "4", "5"];

/**
 * Ratings of one to five stars. Judges share one misreading of each item and add their own, so each
 * is exact about 60% of the time, and within one star about 98%. `spread` 0 makes them plain votes.
 */
export function starRows(length: number, { seed = 0, judges = 3, spread = 0.6 } = {}): RunRow[] {
  const random = seededRandom(seed);
  const noise = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const around = (reading: number) => {
    const vote = Math.min(5, Math.max(1, Math.round(reading)));
    const weight = (level: number) =>
      spread === 0 ? Number(level === vote) : Math.exp(-(((level - reading) / spread) ** 2) / 2);
    return normalise(STARS.map(Number).map(weight));
  };
  return Array.from({ length }, (_, i) => {
    const answer = STARS[Math.floor(random() * STARS.length)]!;
    const shared = Number(answer) + 0.55 * noise();
    const members = Array.from({ length: judges }, (_, judge) => ({
      id: `judge${judge}`,
      status: "ok" as const,
      probabilities: around(shared + 0.4 * noise()),
    }));
    return { id: `${seed}.${i}`, candidates: STARS, answer, members };
  });
}
