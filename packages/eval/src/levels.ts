import type { ErrorCode } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/helpers";
import { itemsOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";

/** Refuses a row whose candidates are not all numbers, since a tolerance is a distance between them. */
export function checkHasLevels(row: RunRow, code: ErrorCode): void {
  for (const { poll } of itemsOf(row)) {
    const word = poll.candidates.find(
      (name) => name !== poll.noneOfThese && !Number.isFinite(Number(name)),
    );
    if (word === undefined) continue;
    throw new InputError(
      code,
      `A tolerance needs candidates that are numbers, and row ${quote(row.id)} has ${quote(word)}. Write the levels as numbers, or remove tolerance (--tolerance).`,
    );
  }
}
