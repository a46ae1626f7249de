import type { Profile } from "@credalgraph/core";
import { invalidOptions, quote } from "@credalgraph/core/helpers";
import type { RunRow } from "@credalgraph/runs";
import type { PanelChoice } from "@credalgraph/runs/internal";
import { checkGroupBy, filterGates, groupOf, NO_GROUPS } from "@credalgraph/runs/internal";

/** Which rows of a run to read, and which of them belong together. */
export interface Selection extends PanelChoice {
  /**
   * Where a row names its group: "metadata.thread_id", say, or "id" for no groups. The default is
   * where the profile's certificate says, or else the row's `group` or `metadata.group`.
   */
  groupBy?: string | undefined;
}

interface Reading {
  /** The profile that decides a row. */
  profileOf?: (row: RunRow) => Profile | undefined;
  takesSeveralGates?: boolean;
}

/** The rows of the chosen gate, each with the `group` that it is to be counted in. */
export async function* selectRows<Row extends RunRow>(
  rows: AsyncIterable<Row>,
  { panel, groupBy }: Selection,
  { profileOf, takesSeveralGates }: Reading = {},
): AsyncIterable<Row> {
  checkGroupBy(groupBy);
  const gates = filterGates(panel);
  let hasGroups = false;
  for await (const row of rows) {
    if (!gates.takes(row)) continue;
    if (!takesSeveralGates) gates.refuseMix();
    const group = groupOf(row, groupBy ?? profileOf?.(row)?.certificate?.groupBy);
    hasGroups ||= group !== undefined;
    yield group === row.group ? row : { ...row, group };
  }
  gates.finish();
  if (hasGroups || groupBy === undefined || groupBy === NO_GROUPS) return;
  throw invalidOptions(`No row has ${quote(groupBy)}. Check groupBy (--group-by).`);
}
