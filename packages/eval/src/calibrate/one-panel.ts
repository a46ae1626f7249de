import { fingerprint } from "@credalgraph/agents/offline";
import { InputError, quote } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { wasStoppedEarly } from "@credalgraph/runs/internal";

/** A check that a row comes from the same panel as `first`, and that all its members were asked. */
export function onePanel(first: RunRow): (row: RunRow) => void {
  const expected = identityOf(first);
  return (row) => {
    if (row.panel?.earlyStop || wasStoppedEarly(row)) {
      throw cannotCalibrate(
        `Row ${quote(row.id)} comes from a panel that stops early, so the reports on hard questions are missing. Run \`batch\` again with earlyStop off.`,
      );
    }
    if (identityOf(row) === expected) return;
    throw cannotCalibrate(
      `Rows ${quote(first.id)} and ${quote(row.id)} differ in their members, models or instructions. Calibrate one panel at a time, and write null for a member that failed.`,
    );
  };
}

function identityOf({ members, panel }: RunRow): string {
  const ids = members.map(({ id }) => id).sort();
  return JSON.stringify([ids, panel && fingerprint(panel, ids)]);
}

export function cannotCalibrate(message: string): InputError {
  return new InputError("cannot-calibrate", message);
}
