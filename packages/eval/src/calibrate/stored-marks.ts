import type { RunRow } from "@credalgraph/runs";

/** A profile of format 1 marked a row without its `verify`, and took none-of-these for open-ended. */
export function asFormat1Marked({ verify, ...row }: RunRow): RunRow {
  return row.noneOfThese ? { ...row, openEnded: true } : row;
}
