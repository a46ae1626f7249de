import { isDeepStrictEqual } from "node:util";
import type { CostComparison } from "@credalgraph/core";
import { askingOrder } from "@credalgraph/core/internal";
import type { Settings } from "./caveats.ts";
import { countStatuses, type RowNote } from "./row-notes.ts";

/** How a cascade went on a run. */
export interface CascadeScore {
  /** The member of the last stage, if the cascade stands in for one. */
  reference: string | null;
  /** Each counts the rows that stopped there, labelled or not. */
  stages: { members: string[]; accepted: number; heldBack: number; unavailable: number }[];
  /** From the profile: what `calibrate` measured on its held-out rows. Null under other limits, or costs. */
  comparison: CostComparison | null;
}

/** Counts where questions stop. Undefined unless the profile is a cascade's. */
export function scoreCascade(
  rows: readonly RowNote[],
  { profile, gate, costs }: Settings,
): CascadeScore | undefined {
  if (!profile?.cascade) return undefined;
  const stages = askingOrder(profile).map(({ members }, i, all) => {
    // A later row may have been decided under another profile.
    const here = rows.filter(({ stop }) => stop?.stages === all.length && stop.stage === i + 1);
    const { accept, abstain, clarify, unavailable } = countStatuses(here);
    return { members, accepted: accept, heldBack: abstain + clarify, unavailable };
  });
  const isAsCalibrated = !costs && isDeepStrictEqual(gate, profile.gate);
  const comparison = (isAsCalibrated && profile.comparison) || null;
  return { reference: profile.cascade.reference?.member ?? null, stages, comparison };
}
