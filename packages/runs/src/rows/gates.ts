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
export class GateFilter {
  readonly #wanted: readonly string[];
  readonly #met = new Set<string>();

  constructor(panel: PanelChoice["panel"] = []) {
    this.#wanted = [panel].flat();
  }

  takes(row: RunRow): boolean {
    this.#met.add(gateName(row));
    return this.#wanted.length === 0 || this.#wanted.includes(gateName(row));
  }

  /** What holds for a mix of gates need not hold for any one, so a mix must be asked for. */
  refuseMix(): void {
    if (this.#wanted.length > 0 || this.#met.size < 2) return;
    throw invalidOptions(
      `The run holds several gates, among them ${this.#names()}. Pick one with panel (--panel), or name each of those that share a profile.`,
    );
  }

  /** After the last row. */
  finish(): void {
    const missing = this.#wanted.filter((name) => !this.#met.has(name));
    if (missing.length === 0) return;
    throw invalidOptions(
      `The run has no gate named ${quote(missing[0])}. It has ${this.#names()}.`,
    );
  }

  #names(): string {
    return quoteSome([...this.#met], NAMES_SHOWN);
  }
}
