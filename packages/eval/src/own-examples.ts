import { isUsable } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { counted } from "./format.ts";
import { noLabels } from "./risks/truth.ts";

/** Counts the rows that ask one of a member's own examples. It has seen their answers. */
export class OwnExamples {
  #count = 0;

  /** Whether the row is one, and so must be left out. */
  excludes({ members }: RunRow): boolean {
    const isOne = members.some((report) => isUsable(report) && report.isExample);
    this.#count += Number(isOne);
    return isOne;
  }

  /** What to tell the user, given how many labelled rows are left. Throws if these were all. */
  warnings(left: number): string[] {
    if (this.#count === 0) return [];
    const rows = `${counted(this.#count, "row")} that a member has among its examples`;
    if (left > 0) return [`Left out: ${rows}.`];
    throw noLabels(`There is nothing to judge by but ${rows}. Label other messages.`);
  }
}
