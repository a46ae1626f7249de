// One run may hold the rows of several gates: named panels, and guarded tools.

import { invalidOptions, quote, quoteSome } from "@credalgraph/core/helpers";
import type { RunRow } from "./run-row.ts";

const NAMES_SHOWN = 10;

export interface PanelChoice {
  /** Reads only the rows of this panel or guarded tool, or of these. "default" has no name. */
  panel?: string | readonly string[] | undefined;
}

export function gateName({ name = "default" }: Pick<RunRow, "name">): string {
  return name;
}

/** Picks the rows of the chosen gates, or all if none is chosen. */
export function filterGates(panel: PanelChoice["panel"] = []) {
  const wanted = [panel].flat();
  const met = new Set<string>();
  const names = () => quoteSome([...met], NAMES_SHOWN);

  function takes(row: RunRow): boolean {
    met.add(gateName(row));
    return wanted.length === 0 || wanted.includes(gateName(row));
  }

  /** What holds for a mix of gates need not hold for any one, so a mix must be asked for. */
  function refuseMix(): void {
    if (wanted.length > 0 || met.size < 2) return;
    throw invalidOptions(
      `The run holds several gates, among them ${names()}. Pick one with panel (--panel), or name each of those that share a profile.`,
    );
  }

  /** After the last row. */
  function finish(): void {
    const missing = wanted.filter((name) => !met.has(name));
    if (missing.length === 0) return;
    throw invalidOptions(`The run has no gate named ${quote(missing[0])}. It has ${names()}.`);
  }

  return { takes, refuseMix, finish };
}
