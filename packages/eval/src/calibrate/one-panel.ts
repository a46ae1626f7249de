import { fingerprint } from "@credalgraph/agents/offline";
import { cannotCalibrate, quote } from "@credalgraph/core/helpers";
import type { RunRow } from "@credalgraph/runs";
import { whyNotFair } from "../fair-sample.ts";
import { checkSameUnit } from "../risks/truth.ts";

const UNFIT = {
  cascade:
    "comes from a cascade, which asks everyone only the hard questions. Run `batch` again without the profile.",
  earlyStop:
    "comes from a panel that stops early, so the reports on hard questions are missing. Run `batch` again with earlyStop off.",
  adaptive:
    "was sampled adaptively, and a profile draws every sample. Run `batch` again with adaptive off.",
};

/** A check that a row has the same panel and kind as `first`, and that all its members were asked. */
export function onePanel(first: RunRow): (row: RunRow) => void {
  const expected = identityOf(first);
  return (row) => {
    const schedule = whyNotFair(row) ?? (row.panel?.adaptive && "adaptive");
    if (schedule) throw cannotCalibrate(`Row ${quote(row.id)} ${UNFIT[schedule]}`);
    if (identityOf(row) === expected) return checkSameUnit(first, row);
    throw cannotCalibrate(
      `Rows ${quote(first.id)} and ${quote(row.id)} differ in their members, models or instructions. Calibrate one panel at a time, and write null for a member that failed.`,
    );
  };
}

function identityOf({ members, panel }: RunRow): string {
  const ids = members.map(({ id }) => id).sort();
  return JSON.stringify([ids, panel && fingerprint(panel, ids)]);
}
