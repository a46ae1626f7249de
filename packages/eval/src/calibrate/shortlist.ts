import { cannotCalibrate, quote } from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import type { Example, Run } from "./examples.ts";

export function hasProposers(examples: readonly Example[]): boolean {
  return examples.some((example) => kindOf(example).isProposed);
}

/**
 * The members that make a question's list: a shortlist's embedders, or those
 * that propose answers. Without one the lists would differ, so every profile must ask them all.
 */
export function findShortlisters(run: Run, ids: string[], maxMembers: number): string[] {
  const { panel, examples, memberIds } = run;
  if (hasProposers(examples)) {
    if (memberIds.length <= Math.min(maxMembers, ids.length)) return ids;
    const failing = memberIds.find((id) => !ids.includes(id));
    throw cannotCalibrate(
      `${failing ? `${quote(failing)} failed on most rows. ` : ""}All ${memberIds.length} members proposed this run's candidates, so none can be left out. Run \`batch\` with only those that you want, and calibrate on that.`,
    );
  }
  const embedders = panel?.shortlist?.members ?? [];
  const absent = embedders.find((id) => !ids.includes(id));
  if (absent !== undefined) {
    throw cannotCalibrate(
      `${quote(absent)} makes the shortlist, but it is the reference or failed on most rows. Choose another reference, or run \`batch\` again.`,
    );
  }
  if (embedders.length > maxMembers) {
    throw cannotCalibrate(
      `The shortlist needs its ${embedders.length} embedders, and the limit on members leaves room for ${maxMembers}. Raise it.`,
    );
  }
  return embedders;
}
